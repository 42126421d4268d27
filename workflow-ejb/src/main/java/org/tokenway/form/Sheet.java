package org.tokenway.form;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.api.FormData;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.api.VariableScope;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.form.Refusal;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.behavior.signing.SignerBehavior;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.UnknownNameException;

/**
 * A form, laid over the variables that it shows.
 *
 * @param context the command
 * @param key the form's key
 * @param fields its fields
 * @param scope the variables
 * @param rootId the request whose files it may show; null before the start
 */
record Sheet(
    CommandContext context,
    @Nullable String key,
    List<Field> fields,
    VariableScope scope,
    @Nullable String rootId) {

  private record View(@Nullable String getFormKey, List<FormProperty> getFormProperties)
      implements FormData {}

  private record Property(
      String getId,
      String getName,
      FormType getType,
      @Nullable String getValue,
      @Nullable Object getTypedValue,
      boolean isRequired,
      boolean isWritable,
      Map<String, String> getOptions,
      Map<String, String> getConstraints)
      implements FormProperty {}

  static Sheet ofStart(CommandContext context, ProcessGraph graph) {
    ResubmitBehavior start = ResubmitBehavior.of(graph);
    return new Sheet(
        context, start.formKey(), start.fields().get(), new FixedScope(context, Map.of()), null);
  }

  static Sheet ofRequest(
      CommandContext context, ProcessInstance instance, List<HistoricVariableInstance> variables) {
    Sheet start = ofStart(context, context.graph(instance.getProcessDefinitionId()));
    return new Sheet(
        context,
        start.key,
        start.fields.stream().map(field -> field.readOnly().withoutDefault()).toList(),
        new FixedScope(
            context,
            variables.stream()
                .collect(
                    Collectors.toMap(HistoricVariableInstance::getVariableName, each -> each))),
        instance.getRootProcessInstanceId());
  }

  static Sheet ofTask(ActiveTask task) {
    Execution execution = task.getExecution();
    List<Field> fields =
        execution.node().behavior() instanceof ResubmitBehavior start
            ? start.fields().get().stream()
                .map(
                    field ->
                        field.id().equals(FormService.BUSINESS_KEY_FIELD)
                            ? field.readOnly()
                            : field)
                .toList()
            : Panel.find(execution)
                .map(panel -> panel.behavior().template().fields().get())
                .orElse(List.of());
    return new Sheet(execution.context(), task.getFormKey(), fields, task, execution.id().root());
  }

  FormData show() {
    return new View(
        key, fields.stream().filter(field -> field.access().readable()).map(this::show).toList());
  }

  private FormProperty show(Field field) {
    Object held = held(field);
    Object typed;
    String text;
    try {
      typed = typed(field, held);
      text =
          typed instanceof Attachment file
              ? file.getId()
              : typed == null ? null : Field.textOf(typed);
    } catch (Refusal setByOtherMeans) {
      typed = null;
      text = String.valueOf(held);
    }
    return property(field, text, typed);
  }

  static Map<String, FormProperty> blankFields(ProcessGraph graph) {
    Stream<List<Field>> ofTasks =
        graph.nodes().values().stream()
            .sorted(Comparator.comparing(Node::id))
            .flatMap(
                node ->
                    node.behavior() instanceof SignerBehavior task
                        ? Stream.of(task.template().fields().get())
                        : Stream.empty());
    return Stream.concat(Stream.of(ResubmitBehavior.of(graph).fields().get()), ofTasks)
        .flatMap(List::stream)
        .filter(field -> field.access().writable())
        .collect(
            Collectors.toUnmodifiableMap(
                Field::variable, field -> property(field, null, null), (first, other) -> first));
  }

  private static FormProperty property(Field field, @Nullable String text, @Nullable Object typed) {
    return new Property(
        field.id(),
        field.label(),
        field.type(),
        text,
        typed,
        field.access().required(),
        field.access().writable(),
        field.options(),
        field.rules().texts());
  }

  /** Tells whether the field's variable is not set yet, and the field has a default for it. */
  boolean takesDefault(Field field) {
    return field.computed() == null
        && field.initial() != null
        && !scope.hasVariable(field.variable());
  }

  /**
   * Tells whether a text or date is merely how the field shows its variable, which may be a list,
   * or have a time of day, that writing it back would lose.
   */
  boolean holdsMoreThan(Field field, Object value) {
    if (takesDefault(field)
        || field.type() == FormType.CHOICE
        || !(value instanceof String || value instanceof LocalDate)) {
      return false;
    }
    try {
      Object held = held(field);
      return !(value instanceof LocalDate && held instanceof String)
          && value.equals(typed(field, held));
    } catch (Refusal | UnreadableVariableException replaced) {
      return false;
    }
  }

  /** Returns what a field holds before anybody types in it. */
  @Nullable Object held(Field field) {
    try {
      if (field.computed() != null) {
        return field.computed().apply(scope);
      }
      return takesDefault(field)
          ? requireNonNull(field.initial()).apply(scope)
          : scope.getVariable(field.variable());
    } catch (UnknownNameException notSetYet) {
      return null;
    }
  }

  /** Returns what a field holds as an object of its type's class. */
  @Nullable Object typed(Field field, @Nullable Object held) {
    Object value = field.read(held, null, context.clock().getZone());
    if (value == null || field.type() != FormType.FILE) {
      return value;
    }
    // A variable can be set to any id, and must not reveal the files of another request.
    ExecutionId id = ExecutionId.parse(value.toString());
    return id.root().equals(rootId) ? context.store().notes().attachment(id).orElse(null) : null;
  }
}
