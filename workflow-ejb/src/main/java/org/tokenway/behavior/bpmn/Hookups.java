package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.TaskListener;
import org.tokenway.behavior.code.DelegateCall;
import org.tokenway.behavior.code.DelegateType;
import org.tokenway.behavior.code.FixedText;
import org.tokenway.behavior.time.RetryCycles;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Mapping;
import org.tokenway.kernel.RetryPolicy;
import org.tokenway.model.BaseElement;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Implementation;
import org.tokenway.model.Listener;
import org.tokenway.model.NodeSettings;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.data.DataAssociation;
import org.tokenway.model.data.DataAssociation.Copy;
import org.tokenway.model.data.DataFlow;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.Parameter;
import org.tokenway.model.event.StartEvent;

/** Compiles what surrounds a behaviour: listeners, mappings, data objects and async. */
record Hookups(Compilation compilation) {
  private static final List<String> TASK_EVENTS =
      List.of(
          TaskListener.EVENTNAME_CREATE,
          TaskListener.EVENTNAME_ASSIGNMENT,
          TaskListener.EVENTNAME_COMPLETE,
          TaskListener.EVENTNAME_DELETE);

  Hooks ofProcess(ProcessModel process) {
    var onStart = new ArrayList<ExecutionListener>();
    process.elements(StartEvent.class).stream()
        .map(start -> compilation.variableName(start, start.initiator()))
        .filter(Objects::nonNull)
        .distinct()
        .forEach(variable -> onStart.add(initiator(variable)));
    onStart.addAll(
        listeners(
            process, process.executionListeners(), ExecutionListener.EVENTNAME_START::equals));
    return new Hooks(
        dataObjects(process),
        List.copyOf(onStart),
        Map.of(),
        List.of(),
        listeners(process, process.executionListeners(), ExecutionListener.EVENTNAME_END::equals));
  }

  /** A user cannot pass for another by bringing the variable; the application itself may. */
  private static ExecutionListener initiator(String variable) {
    return instance -> {
      String user = requireNonNull(((Execution) instance).state().process).startUser();
      if (user != null || !instance.hasVariable(variable)) {
        instance.setVariable(variable, user);
      }
    };
  }

  Hooks of(FlowNode element) {
    DataFlow data = element.node().data();
    var inputs =
        new ArrayList<>(
            element instanceof FlowContainer container ? dataObjects(container) : List.of());
    data.inputParameters()
        .forEach(
            parameter ->
                inputs.add(new Mapping(parameter.name(), value(element, parameter.value()), true)));
    copies(data.inputAssociations())
        .forEach(
            copy ->
                inputs.add(
                    new Mapping(
                        copy.to(), compilation.expressionOrVariable(element, copy.from()), true)));

    String collected =
        element instanceof Activity activity
                && activity.activity().loop() instanceof Loop.MultiInstance loop
            ? loop.outputElement()
            : null;
    var outputs = new ArrayList<Mapping>();
    data.outputParameters()
        .forEach(
            parameter ->
                outputs.add(
                    new Mapping(
                        parameter.name(),
                        value(element, parameter.value()),
                        parameter.name().equals(collected))));
    copies(data.outputAssociations())
        .forEach(
            copy ->
                outputs.add(
                    new Mapping(copy.to(), ifSet(element, copy), copy.to().equals(collected))));

    List<Listener> listeners = element.node().executionListeners();
    return new Hooks(
        List.copyOf(inputs),
        listeners(element, listeners, ExecutionListener.EVENTNAME_START::equals),
        element instanceof UserTask task ? taskListeners(task) : Map.of(),
        List.copyOf(outputs),
        listeners(element, listeners, ExecutionListener.EVENTNAME_END::equals));
  }

  private Stream<Copy> copies(List<DataAssociation> associations) {
    return associations.stream()
        .flatMap(association -> compilation.dataNames.copies(association).stream());
  }

  /** An output that the activity did not produce leaves its target as it is. */
  private Function<Execution, @Nullable Object> ifSet(FlowNode element, Copy copy) {
    Function<Execution, @Nullable Object> source =
        compilation.expressionOrVariable(element, copy.from());
    return Compilation.hasExpression(copy.from())
        ? source
        : execution ->
            execution.getVariable(execution.hasVariable(copy.from()) ? copy.from() : copy.to());
  }

  private List<Mapping> dataObjects(FlowContainer container) {
    return container.elements(DataObject.class).stream()
        .map(object -> new Mapping(object.variable(), initialValue(object), true))
        .toList();
  }

  private Function<Execution, @Nullable Object> initialValue(DataObject object) {
    try {
      Object value =
          object.value() == null ? null : compilation.model.typeOf(object).parse(object.value());
      return scope -> value;
    } catch (IllegalArgumentException reportedByTheChecks) {
      return scope -> null;
    }
  }

  private Function<Execution, @Nullable Object> value(FlowNode element, Parameter.Value value) {
    if (value instanceof Parameter.ListOf list) {
      var items = list.items().stream().map(item -> value(element, item)).toList();
      return execution -> items.stream().map(item -> item.apply(execution)).toList();
    } else if (value instanceof Parameter.MapOf map) {
      var entries = new LinkedHashMap<String, Function<Execution, @Nullable Object>>();
      map.entries().forEach(entry -> entries.put(entry.name(), value(element, entry.value())));
      return execution -> evaluate(entries, execution);
    }
    String text = ((Parameter.Text) value).text();
    return text == null ? execution -> null : compilation.expression(element, text)::getValue;
  }

  static Map<String, @Nullable Object> evaluate(
      Map<String, Function<Execution, @Nullable Object>> sources, Execution execution) {
    var values = new LinkedHashMap<String, @Nullable Object>();
    sources.forEach((name, source) -> values.put(name, source.apply(execution)));
    return values;
  }

  List<ExecutionListener> listeners(
      BaseElement element, List<Listener> listeners, Predicate<String> events) {
    return codeOf(element, listeners, events, DelegateType.EXECUTION_LISTENER)
        .<ExecutionListener>map(code -> execution -> code.accept((Execution) execution))
        .toList();
  }

  private Map<String, List<TaskListener>> taskListeners(UserTask task) {
    var byEvent = new HashMap<String, List<TaskListener>>();
    for (String event : TASK_EVENTS) {
      byEvent.put(
          event,
          codeOf(
                  task,
                  task.taskListeners(),
                  Set.of(event, TaskListener.EVENTNAME_ALL_EVENTS)::contains,
                  DelegateType.TASK_LISTENER)
              .<TaskListener>map(
                  code -> delegate -> code.accept((Execution) delegate.getExecution()))
              .toList());
    }
    return Map.copyOf(byEvent);
  }

  private Stream<Consumer<Execution>> codeOf(
      BaseElement element, List<Listener> listeners, Predicate<String> events, DelegateType type) {
    return listeners.stream()
        .filter(listener -> listener.event() == null || events.test(listener.event()))
        .flatMap(
            listener ->
                listener.script() == null
                    ? Stream.ofNullable(listener.implementation())
                        .map(implementation -> code(element, implementation, type))
                    : Stream.of(
                        compilation.script(
                            element, listener.script().format(), listener.script().text())))
        .map(
            code ->
                execution -> {
                  var unused = code.apply(execution);
                });
  }

  /** Compiles a call of the application's code. Only an expression has a result. */
  Function<Execution, @Nullable Object> code(
      BaseElement element, Implementation implementation, DelegateType type) {
    String value = implementation.value().strip();
    var fields = new LinkedHashMap<String, Expression>();
    implementation
        .fields()
        .forEach(
            field ->
                fields.put(
                    field.name(),
                    field.expression() == null
                        ? new FixedText(requireNonNullElse(field.string(), ""))
                        : compilation.expression(element, field.expression())));
    var call = new DelegateCall(type, fields);
    return switch (implementation.kind()) {
      case EXPRESSION -> compilation.expression(element, value)::getValue;
      case DELEGATE_EXPRESSION -> {
        Expression delegate =
            compilation.expression(
                element, Compilation.hasExpression(value) ? value : "${" + value + "}");
        yield withoutResult(execution -> call.ofExpression(delegate, execution));
      }
      case CLASS -> {
        // A class that is not there yet may be in a module that starts later.
        Optional<String> objection =
            compilation.compiler.beans().loadClass(value).flatMap(type::objectionTo);
        yield objection.isPresent()
            ? compilation.problem("bad-class", element, objection.get())
            : withoutResult(execution -> call.ofClass(value, execution));
      }
      case TYPE ->
          compilation.problem(
              "unsupported-element", element, "Only a task can have the type '" + value + "'");
    };
  }

  private static Function<Execution, @Nullable Object> withoutResult(Consumer<Execution> code) {
    return execution -> {
      code.accept(execution);
      return null;
    };
  }

  Async async(FlowNode element) {
    NodeSettings settings = element.node();
    return async(element, settings.asyncBefore(), settings.asyncAfter(), settings.retryCycle());
  }

  /**
   * The activity's own settings are for the whole of its loop. Each run only shares its retries.
   */
  Async asyncOfEachRun(Activity activity) {
    Loop.EachInstance each =
        activity.activity().loop() instanceof Loop.MultiInstance loop
            ? loop.each()
            : Loop.EachInstance.SYNCHRONOUS;
    return async(
        activity,
        each.asyncBefore(),
        each.asyncAfter(),
        each.retryCycle() == null ? activity.node().retryCycle() : each.retryCycle());
  }

  private Async async(FlowNode element, boolean before, boolean after, @Nullable String retries) {
    if (retries == null) {
      return new Async(before, after, null);
    }
    Expression cycle = compilation.checked("bad-timer", element, retries, RetryCycles::parse);
    return new Async(before, after, execution -> retryPolicy(cycle, execution));
  }

  /** A failure must be recorded even if its cause also keeps the cycle from being evaluated. */
  private static Optional<RetryPolicy> retryPolicy(Expression cycle, Execution execution) {
    try {
      return Optional.of(RetryCycles.parse(cycle.getValue(execution)));
    } catch (ProcessEngineException | DateTimeException unusable) {
      if (execution.state().job == null) {
        throw new ProcessEngineException(
            "The failedJobRetryTimeCycle of "
                + execution.place()
                + " is unusable: "
                + unusable.getMessage(),
            unusable);
      }
      return Optional.empty();
    }
  }
}
