package org.tokenway.behavior.net;

import static org.tokenway.behavior.net.NetCompilation.OWN;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.TaskListener;
import org.tokenway.behavior.CallActivityBehavior;
import org.tokenway.behavior.ServiceTaskBehavior;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.signing.TaskTemplate;
import org.tokenway.behavior.signing.UserTaskBehavior;
import org.tokenway.behavior.signing.VoteRule;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.NetTask;

/** Compiles one task of one activity. */
record NetTasks(NetCompilation compilation, NetTask task, Supplier<List<Field>> fields) {

  private static final Set<String> SETTINGS =
      Set.of("rule", "veto", "outcomeVariable", "sequential", "excludeRequester");

  /** Adds the task's node, and returns its id. */
  String compile(String id) {
    Label label = task.label();
    compilation.checkSettings(label, task.work() instanceof NetTask.Form ? SETTINGS : Set.of());
    NetTask.Plugins names = task.plugins();
    Stream.concat(
            Stream.of(names.creator(), names.runner(), names.evaluator()),
            names.listeners().stream())
        .forEach(name -> compilation.expectPlugin(name, label));

    Plugins plugins = compilation.plugins;
    List<TaskListener> onItem = plugins.taskListeners(names.listeners());
    List<TaskListener> onComplete =
        Stream.concat(Stream.<TaskListener>of(NetTaskBehavior::noteCompleter), onItem.stream())
            .toList();
    List<ExecutionListener> onTask = plugins.executionListeners(names.listeners());
    var hooks =
        new Hooks(
            List.of(),
            onTask,
            Map.of(
                TaskListener.EVENTNAME_CREATE, onItem, TaskListener.EVENTNAME_COMPLETE, onComplete),
            List.of(),
            onTask);

    ActivityBehavior work;
    String type;
    if (task.work() instanceof NetTask.Form form) {
      UserTaskBehavior people = form(form);
      Node signer = people.signerNode(id, label.title(), "formTask", hooks);
      compilation.nodes.put(signer.id(), signer);
      work = people;
      type = people.signers() == null ? "formTask" : null;
    } else if (task.work() instanceof NetTask.Tool tool) {
      work = tool(tool);
      type = "toolTask";
    } else {
      work = subflow((NetTask.Subflow) task.work());
      type = "subflowTask";
    }
    compilation.nodes.put(
        id,
        new Node(
            id,
            label.title(),
            type,
            new NetTaskBehavior(work, task, plugins),
            null,
            List.of(),
            List.of(),
            hooks,
            Async.NONE,
            List.of(),
            null));
    return id;
  }

  private ActivityBehavior tool(NetTask.Tool tool) {
    Plugins plugins = compilation.plugins;
    compilation.expectPlugin(tool.handler(), task.label());
    return new ServiceTaskBehavior(
        execution -> {
          plugins
              .find(tool.handler(), JavaDelegate.class, execution)
              .ifPresent(delegate -> execution.call(() -> delegate.execute(execution)));
          return null;
        },
        null,
        false);
  }

  private static ActivityBehavior subflow(NetTask.Subflow subflow) {
    Function<Execution, ProcessDefinition> callee =
        caller ->
            caller
                .context()
                .store()
                .definitions()
                .latest(subflow.processKey())
                .orElseThrow(
                    () ->
                        new ObjectNotFoundException(
                            "Process '"
                                + subflow.processKey()
                                + "', which "
                                + caller.place()
                                + " calls, is not deployed"));
    return new CallActivityBehavior(
        callee,
        Execution::getProcessBusinessKey,
        caller -> {
          Map<String, Net.DataType> own = fieldsOf(caller.graph());
          var copied = new LinkedHashMap<String, @Nullable Object>();
          fieldsOf(caller.context().startable(callee.apply(caller)))
              .forEach(
                  (name, type) -> {
                    if (type == own.get(name)) {
                      copied.put(name, caller.getVariable(name));
                    }
                  });
          return copied;
        },
        called -> Map.of(),
        List.of());
  }

  private static Map<String, Net.DataType> fieldsOf(ProcessGraph graph) {
    return graph.node(graph.key()).behavior() instanceof NetBehavior net ? net.fields() : Map.of();
  }

  private UserTaskBehavior form(NetTask.Form form) {
    compilation.expectPlugin(form.handler(), task.label());
    if (form.performer().isEmpty() && compilation.plugins.resolve(form.handler()).isEmpty()) {
      compilation.warn(
          "missing-value",
          task.label(),
          "The task has neither a performer nor a handler, so it is offered to nobody.",
          "Give it a Performer.");
    }
    if (form.uri() != null) {
      compilation.formKeys.put(task.label().id(), form.uri());
    }
    String excludes =
        setting("excludeRequester")
            .orElse(compilation.net.label().attributes().get(OWN + "excludeRequester"));
    var template =
        new TaskTemplate(
            List.of(new ItemProperties(task, form, compilation.compiler.calendar())),
            fields,
            compilation.flag(task.label(), excludes));
    var actors = new Actors(form, compilation.plugins);
    VoteRule rule = rule();
    boolean sequential = compilation.flag(task.label(), setting("sequential").orElse(null));
    return form.assignment() == Net.Strategy.ANY && rule == null && !sequential
        ? UserTaskBehavior.single(template, actors::offer)
        : UserTaskBehavior.countersign(
            template, rule == null ? actors::signers : actors::voters, sequential, rule);
  }

  private @Nullable VoteRule rule() {
    String veto = setting("veto").orElse(null);
    try {
      return Stream.of("rule", "veto", "outcomeVariable").allMatch(name -> setting(name).isEmpty())
          ? null
          : VoteRule.parse(
              setting("rule").orElse("all"), step -> veto, setting("outcomeVariable").orElse(null));
    } catch (InvalidArgumentException bad) {
      compilation.refuse(
          "bad-value", task.label(), bad.getMessage() + ".", "Correct " + OWN + "rule.");
      return null;
    }
  }

  private Optional<String> setting(String name) {
    return Optional.ofNullable(task.label().attributes().get(OWN + name))
        .filter(value -> !value.isEmpty());
  }
}
