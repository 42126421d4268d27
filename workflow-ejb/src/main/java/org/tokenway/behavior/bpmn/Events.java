package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.behavior.ConditionTrigger;
import org.tokenway.behavior.NamedTrigger;
import org.tokenway.behavior.time.TimerTrigger;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Catcher.Position;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Subscription;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.Trigger;
import org.tokenway.model.Declaration;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.StartEvent;

/** Compiles catching events to catchers. */
record Events(Compilation compilation, Layout layout) {

  /**
   * Returns what a node waits for: its own events or, for an event-based gateway, those behind it.
   */
  List<Catcher> awaitedBy(FlowNode element) {
    if (element instanceof CatchEvent event) {
      return catchers(event, Position.AWAITED, event.id(), true);
    } else if (element instanceof ReceiveTask task && task.messageRef() != null) {
      return List.of(
          new Catcher(
              task.id(),
              named(compilation, task, Subscription.Kind.MESSAGE, task.messageRef()),
              Position.AWAITED,
              task.id(),
              true,
              false));
    } else if (element instanceof Gateway gateway && gateway.kind() == Gateway.Kind.EVENT_BASED) {
      return behind(gateway).flatMap(target -> awaitedBy(target).stream()).toList();
    }
    return List.of();
  }

  private Stream<FlowNode> behind(Gateway gateway) {
    return layout.outgoing(gateway).stream()
        .flatMap(edge -> layout.node(edge.target()).stream())
        .filter(target -> !(target instanceof Gateway));
  }

  List<Catcher> startingInstances() {
    var catchers = new ArrayList<Catcher>();
    for (StartEvent start : layout.container().elements(StartEvent.class)) {
      catchers.addAll(catchers(start, Position.AWAITED, start.id(), false));
      if (start.definitions().parallelMultiple()
          && compilation.model.definitionsOf(start).size() > 1) {
        var unused =
            compilation.problem(
                "unsupported-element",
                start,
                "A process cannot start by several events together, since nothing says which belong to one instance",
                "Start it by one, and wait for the others.");
      }
    }
    // A receive task behind a gateway may say so too.
    layout.nodes().stream()
        .flatMap(
            element ->
                element instanceof Gateway gateway && gateway.instantiate()
                    ? behind(gateway)
                    : element instanceof ReceiveTask task && task.instantiate()
                        ? Stream.of(element)
                        : Stream.empty())
        .distinct()
        .forEach(element -> catchers.addAll(awaitedBy(element)));
    return List.copyOf(catchers);
  }

  List<Catcher> catchers(Event event, Position position, String handlerId, boolean interrupting) {
    return compilation.model.definitionsOf(event).stream()
        .flatMap(definition -> Stream.ofNullable(trigger(event, definition)))
        .map(
            trigger ->
                new Catcher(
                    event.id(),
                    trigger,
                    position,
                    handlerId,
                    interrupting || alwaysInterrupts(trigger),
                    event.definitions().parallelMultiple()))
        .toList();
  }

  private static boolean alwaysInterrupts(Trigger trigger) {
    return trigger instanceof Fault.Catch caught && caught.kind() != Fault.Kind.ESCALATION;
  }

  /** Returns null for links and compensation, which are wired up when the process is compiled. */
  private @Nullable Trigger trigger(Event event, EventDefinition definition) {
    if (definition instanceof EventDefinition.Timer timer) {
      return timer(event, timer);
    } else if (definition instanceof EventDefinition.Message message) {
      return named(compilation, event, Subscription.Kind.MESSAGE, message.messageRef());
    } else if (definition instanceof EventDefinition.Signal signal) {
      return named(compilation, event, Subscription.Kind.SIGNAL, signal.signalRef());
    } else if (definition instanceof EventDefinition.Conditional conditional) {
      String condition = requireNonNullElse(conditional.condition(), "false");
      compilation.eventConditions.add(condition);
      return new ConditionTrigger(compilation.watchedCondition(event, condition));
    } else if (definition instanceof EventDefinition.Failure error) {
      return new Fault.Catch(
          Fault.Kind.ERROR,
          compilation.model.codeOf(error.errorRef()),
          error.codeVariable(),
          error.messageVariable());
    } else if (definition instanceof EventDefinition.Escalation escalation) {
      return new Fault.Catch(
          Fault.Kind.ESCALATION,
          compilation.model.codeOf(escalation.escalationRef()),
          escalation.codeVariable(),
          null);
    } else if (definition instanceof EventDefinition.Cancel) {
      return new Fault.Catch(Fault.Kind.CANCEL, null, null, null);
    }
    return null;
  }

  static NamedTrigger named(
      Compilation compilation, FlowNode element, Subscription.Kind kind, @Nullable String ref) {
    String name = ref == null ? element.id() : compilation.model.nameOf(ref);
    boolean local =
        ref != null
            && compilation.model.rootElement(ref).orElse(null) instanceof Declaration declared
            && Declaration.INSTANCE_SCOPE.equals(declared.value());
    return new NamedTrigger(
        kind,
        compilation.checked(
            "bad-value",
            element,
            name,
            constant ->
                Texts.name("The name of its " + kind.name().toLowerCase(Locale.ROOT), constant)),
        local);
  }

  private @Nullable Trigger timer(Event event, EventDefinition.Timer timer) {
    TimerTrigger.Kind kind =
        timer.date() != null
            ? TimerTrigger.Kind.DATE
            : timer.duration() != null ? TimerTrigger.Kind.DURATION : TimerTrigger.Kind.CYCLE;
    return Stream.of(timer.date(), timer.duration(), timer.cycle())
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            text ->
                new TimerTrigger(
                    kind,
                    time(event, kind, text),
                    timer.endDate() == null
                        ? null
                        : time(event, TimerTrigger.Kind.DATE, timer.endDate()),
                    new OwnSettings(compilation, event).calendar()))
        .orElse(null);
  }

  private Expression time(Event event, TimerTrigger.Kind kind, String text) {
    return compilation.checked(
        "bad-timer",
        event,
        text,
        constant ->
            kind.firstDue(
                constant,
                Instant.EPOCH.atZone(ZoneOffset.UTC),
                new OwnSettings(compilation, event).calendar()));
  }
}
