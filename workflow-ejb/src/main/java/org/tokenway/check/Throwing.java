package org.tokenway.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.EventDefinition.Cancel;
import org.tokenway.model.event.EventDefinition.Escalation;
import org.tokenway.model.event.EventDefinition.Failure;
import org.tokenway.model.event.EventDefinition.Terminate;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/**
 * Follows errors, escalations, cancellations and terminations outwards, to see how far they get.
 * Scopes must be added from the inside out.
 */
final class Throwing {
  private final BpmnModel model;
  private final IdentityHashMap<FlowContainer, List<Thrown>> leaving = new IdentityHashMap<>();
  private final Set<FlowNode> sources = Collections.newSetFromMap(new IdentityHashMap<>());

  /** What an event throws. A code that is an expression may turn out to be any. */
  record Thrown(Event event, EventDefinition definition, Catch kind) {}

  /** A kind of event and its code; without one, every code. */
  record Catch(Class<?> type, @Nullable String code) {}

  Throwing(BpmnModel model) {
    this.model = model;
  }

  void add(Paths paths) {
    FlowContainer container = paths.scope().container();
    Map<Catch, Integer> handlers = new HashMap<>();
    for (SubProcess inner : container.elements(SubProcess.class)) {
      catchesAsHandler(inner).forEach(caught -> handlers.merge(caught, 1, Integer::sum));
    }
    List<Thrown> all = new ArrayList<>();
    for (FlowNode node : container.elements(FlowNode.class)) {
      Set<Catch> boundaries = catches(paths.boundaryEvents(node));
      Set<Catch> own = catchesAsHandler(node);
      for (Thrown thrown : thrownBy(node)) {
        if (!isCaught(thrown, boundaries::contains)) {
          sources.add(node);
          boolean endsOnlyThisScope =
              thrown.definition() instanceof Terminate end && !end.terminateAll();
          // An event sub-process does not catch what comes from itself.
          if (!endsOnlyThisScope
              && !isCaught(
                  thrown, kind -> handlers.getOrDefault(kind, 0) > (own.contains(kind) ? 1 : 0))) {
            all.add(thrown);
          }
        }
      }
    }
    leaving.put(container, all);
  }

  /** Says whether something from a node reaches the scope around it, and so may end that. */
  boolean mayEndItsScope(FlowNode node) {
    return sources.contains(node);
  }

  /** Says whether a token that gets to a node is sure to stop all others in its scope. */
  boolean endsItsScope(FlowNode node) {
    return node instanceof EndEvent
        && thrownBy(node).stream().anyMatch(thrown -> !(thrown.definition() instanceof Escalation));
  }

  /** Returns what is thrown inside a scope, and not caught there. */
  List<Thrown> leaving(FlowContainer container) {
    return leaving.getOrDefault(container, List.of());
  }

  private List<Thrown> thrownBy(FlowNode node) {
    if (node instanceof FlowContainer inner) {
      return leaving(inner);
    }
    List<Thrown> thrown = new ArrayList<>();
    if (node instanceof EndEvent || node instanceof ThrowEvent) {
      Event event = (Event) node;
      for (EventDefinition definition : model.definitionsOf(event)) {
        kindOf(definition).ifPresent(kind -> thrown.add(new Thrown(event, definition, kind)));
      }
    }
    return thrown;
  }

  private static boolean isCaught(Thrown thrown, Predicate<Catch> catchers) {
    return catchers.test(thrown.kind()) || catchers.test(new Catch(thrown.kind().type(), null));
  }

  private Set<Catch> catchesAsHandler(FlowNode node) {
    return Paths.isEventSubProcess(node)
        ? catches(((SubProcess) node).elements(StartEvent.class))
        : Set.of();
  }

  private Set<Catch> catches(List<? extends Event> events) {
    return events.stream()
        .flatMap(event -> model.definitionsOf(event).stream())
        .flatMap(definition -> kindOf(definition).stream())
        .collect(Collectors.toSet());
  }

  private Optional<Catch> kindOf(EventDefinition definition) {
    if (definition instanceof Failure error) {
      return Optional.of(new Catch(Failure.class, model.codeOf(error.errorRef())));
    } else if (definition instanceof Escalation escalation) {
      return Optional.of(new Catch(Escalation.class, model.codeOf(escalation.escalationRef())));
    }
    return definition instanceof Cancel || definition instanceof Terminate
        ? Optional.of(new Catch(definition.getClass(), null))
        : Optional.empty();
  }
}
