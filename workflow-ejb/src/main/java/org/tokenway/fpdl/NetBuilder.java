package org.tokenway.fpdl;

import static java.util.Objects.requireNonNullElse;
import static org.tokenway.fpdl.Attributes.given;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.fpdl.FpdlElements.Element;
import org.tokenway.fpdl.FpdlElements.Named;
import org.tokenway.fpdl.FpdlElements.Resource;
import org.tokenway.fpdl.FpdlElements.WorkflowProcess;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.Net.Synchronizer;
import org.tokenway.model.net.NetTask;

/**
 * Turns the bound elements into a net: derives ids, fills in defaults and resolves shared tasks.
 */
final class NetBuilder {
  private enum TaskType {
    FORM,
    TOOL,
    SUBFLOW
  }

  private enum View {
    EDITFORM,
    VIEWFORM,
    LISTFORM
  }

  private static final List<String> DEFAULTS =
      List.of(
          "TaskInstanceCreator",
          "FormTaskInstanceRunner",
          "ToolTaskInstanceRunner",
          "SubflowTaskInstanceRunner",
          "FormTaskInstanceCompletionEvaluator",
          "ToolTaskInstanceCompletionEvaluator",
          "SubflowTaskInstanceCompletionEvaluator");

  private final WorkflowProcess process;
  private final Findings findings;
  private final String key;
  private final Map<String, String> defaults = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, NetTask> sharedTasks = new HashMap<>();
  private final Map<String, String> otherIdsOfStart = new HashMap<>();
  private final Set<String> ids = new HashSet<>();
  private final Set<String> fieldNames = new HashSet<>();

  NetBuilder(WorkflowProcess process, Findings findings) {
    this.process = process;
    this.findings = findings;
    this.key = process.name.strip();
  }

  Net build() {
    try (var attributes = new Attributes(process, key, findings)) {
      DEFAULTS.forEach(
          name ->
              Optional.ofNullable(attributes.text(name))
                  .ifPresent(value -> defaults.put(name, value)));
    }
    for (FpdlElements.Task shared : process.tasks) {
      NetTask task = task(shared, key);
      if (sharedTasks.put(task.label().id(), task) != null) {
        findings.add(
            "duplicate-id",
            task.label(),
            "Another shared task has the same name.",
            "Give each its own.");
      }
    }
    List<Synchronizer> synchronizers =
        Stream.of(
                process.startNodes.stream().map(this::startNode),
                process.synchronizers.stream()
                    .map(node -> synchronizer(node, Synchronizer.Kind.INNER)),
                process.endNodes.stream().map(node -> synchronizer(node, Synchronizer.Kind.END)))
            .flatMap(nodes -> nodes)
            .toList();
    return new Net(
        label(process, named(process, "")),
        process.dataFields.stream().map(this::field).toList(),
        synchronizers,
        process.activities.stream().map(this::activity).toList(),
        Stream.concat(
                process.transitions.stream().map(edge -> edge(edge, false)),
                process.loops.stream().map(edge -> edge(edge, true)))
            .toList(),
        listeners(process, key));
  }

  private String named(Named element, String parentId) {
    if (element.name.isBlank()) {
      findings.add(
          "missing-value", element.line, null, "The attribute Name is missing.", "Add it.");
    } else if (element.name.contains(" (")) {
      // The kernel names its own nodes so.
      findings.add(
          "bad-value",
          element.line,
          null,
          "The name '" + element.name + "' has a space before a bracket.",
          "Remove the space, or put that text into DisplayName.");
    }
    return parentId.isEmpty() ? element.name.strip() : parentId + "." + element.name.strip();
  }

  private Label label(Named element, String id) {
    ids.add(id);
    return describe(element, id);
  }

  private Label describe(Named element, String id) {
    if (!element.listeners.isEmpty()
        && !(element instanceof WorkflowProcess || element instanceof FpdlElements.Task)) {
      findings.warn(
          "ignored-element",
          element.line,
          id,
          "Its listeners are never called.",
          "Move them to a task or to the process, or use addNodeListener.");
    }
    var extended = new HashMap<String, String>();
    for (Element attribute : element.extended) {
      try (var attributes = new Attributes(attribute, id, findings)) {
        extended.put(attributes.required("Name"), requireNonNullElse(attributes.text("Value"), ""));
      }
    }
    return new Label(
        id, given(element.displayName), given(element.description), element.line, extended);
  }

  private Synchronizer startNode(Named node) {
    String id = key + ".START_NODE";
    try (var attributes = new Attributes(node, id, findings)) {
      Stream.of(attributes.text("Id"), key + "." + node.name.strip())
          .filter(Objects::nonNull)
          .forEach(other -> otherIdsOfStart.put(other, id));
    }
    return new Synchronizer(label(node, id), Synchronizer.Kind.START);
  }

  private Synchronizer synchronizer(Named node, Synchronizer.Kind kind) {
    String id = named(node, key);
    new Attributes(node, id, findings).close();
    return new Synchronizer(label(node, id), kind);
  }

  private Net.Transition edge(FpdlElements.Edge edge, boolean isLoop) {
    // Real files repeat the names of edges.
    String id = key + "." + edge.name.strip();
    while (ids.contains(id)) {
      id += "#" + ids.size();
    }
    try (var attributes = new Attributes(edge, id, findings)) {
      String from = attributes.required("From");
      String to = attributes.required("To");
      return new Net.Transition(
          label(edge, id),
          otherIdsOfStart.getOrDefault(from, from),
          otherIdsOfStart.getOrDefault(to, to),
          given(edge.condition),
          isLoop);
    }
  }

  private Net.DataField field(Named field) {
    String id = named(field, key);
    try (var attributes = new Attributes(field, id, findings)) {
      if (!fieldNames.add(field.name.strip())) {
        findings.add(
            "duplicate-id",
            field.line,
            key + "." + field.name.strip(),
            "Another data field has the same name.",
            "Give each its own.");
      }
      Net.DataType type = attributes.choice("DataType", Net.DataType.STRING);
      Object value =
          type == Net.DataType.STRING
              ? requireNonNullElse(attributes.verbatim("InitialValue"), "")
              : attributes
                  .parsed(
                      "InitialValue",
                      InitialValues.expected(type),
                      text -> InitialValues.parse(type, text))
                  .orElse(InitialValues.zero(type));
      return new Net.DataField(
          describe(field, id),
          field.name.strip(),
          type,
          value,
          attributes.text("InitialValue") != null);
    }
  }

  private Net.Activity activity(FpdlElements.Activity activity) {
    String id = named(activity, key);
    var tasks = new ArrayList<>(activity.tasks.stream().map(task -> task(task, id)).toList());
    for (Element reference : activity.taskRefs) {
      try (var attributes = new Attributes(reference, id, findings)) {
        String shared = attributes.required("Reference");
        Optional.ofNullable(sharedTasks.get(shared))
            .ifPresentOrElse(
                tasks::add,
                () ->
                    findings.add(
                        "dangling-reference",
                        reference.line,
                        id,
                        "There is no shared task '" + shared + "'.",
                        "Name a task of the process's own Tasks, by the name of the process, a dot and its name."));
      }
    }
    try (var attributes = new Attributes(activity, id, findings)) {
      return new Net.Activity(
          label(activity, id),
          attributes.choice("CompletionStrategy", Net.Strategy.ALL),
          List.copyOf(tasks));
    }
  }

  private NetTask task(FpdlElements.Task task, String parentId) {
    String id = named(task, parentId);
    try (var attributes = new Attributes(task, id, findings)) {
      TaskType type = attributes.choice("Type", TaskType.FORM);
      BiFunction<String, String, @Nullable String> plugin =
          (prefix, name) ->
              Optional.ofNullable(attributes.text(name)).orElse(defaults.get(prefix + name));
      return new NetTask(
          label(task, id),
          work(
              task,
              id,
              type,
              attributes.choice("CompletionStrategy", Net.Strategy.ANY),
              attributes.choice("DefaultView", View.EDITFORM)),
          attributes.parsed("Priority", "a whole number", Integer::valueOf).orElse(null),
          attributes.choice("LoopStrategy", NetTask.LoopStrategy.NONE),
          task.duration == null ? null : duration(task.duration, id),
          new NetTask.Plugins(
              plugin.apply("", "TaskInstanceCreator"),
              plugin.apply(type.name(), "TaskInstanceRunner"),
              plugin.apply(type.name(), "TaskInstanceCompletionEvaluator"),
              listeners(task, id)));
    }
  }

  private NetTask.Work work(
      FpdlElements.Task task, String id, TaskType type, Net.Strategy assignment, View view) {
    Resource form =
        switch (view) {
          case EDITFORM -> task.editForm;
          case VIEWFORM -> task.viewForm;
          case LISTFORM -> task.listForm;
        };
    return switch (type) {
      case FORM ->
          new NetTask.Form(
              part(task.performer, performer -> performer.name).orElse(""),
              part(task.performer, performer -> performer.assignmentHandler).orElse(null),
              assignment,
              part(form, chosen -> chosen.uri)
                  .or(() -> part(task.editForm, edit -> edit.uri))
                  .orElse(null));
      case TOOL ->
          new NetTask.Tool(
              part(task.application, application -> application.handler)
                  .orElseGet(() -> missing(task, id, "Application/Handler")));
      case SUBFLOW ->
          new NetTask.Subflow(
              part(task.subProcess, process -> process.processId)
                  .orElseGet(() -> missing(task, id, "SubWorkflowProcess/WorkflowProcessId")));
    };
  }

  private static Optional<String> part(
      @Nullable Resource resource, Function<Resource, @Nullable String> text) {
    return Optional.ofNullable(resource).map(text).map(Attributes::given);
  }

  private String missing(Element task, String id, String path) {
    findings.add(
        "missing-value",
        task.line,
        id,
        "The task does not say what to run.",
        "Give it " + path + ".");
    return "";
  }

  private NetTask.Duration duration(Element duration, String taskId) {
    try (var attributes = new Attributes(duration, taskId, findings)) {
      attributes.required("Value");
      return new NetTask.Duration(
          attributes
              .parsed(
                  "Value",
                  "a whole number from 0 to 99999",
                  text -> Integer.valueOf(text.matches("\\d{1,5}") ? text : ""))
              .orElse(0),
          attributes.choice("Unit", NetTask.Duration.Unit.DAY),
          attributes
              .parsed("IsBusinessTime", "true or false", InitialValues::parseBoolean)
              .orElse(true));
    }
  }

  private List<String> listeners(Named owner, String id) {
    return owner.listeners.stream()
        .map(
            listener -> {
              try (var attributes = new Attributes(listener, id, findings)) {
                return attributes.required("ClassName");
              }
            })
        .toList();
  }
}
