package org.tokenway.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** The ways that tokens can take among the nodes directly in one scope. */
final class Paths {
  private final BpmnModel model;
  private final Scope scope;
  private final Map<String, List<SequenceFlow>> incoming = new HashMap<>();
  private final Map<String, List<SequenceFlow>> outgoing = new HashMap<>();
  private final Map<String, List<BoundaryEvent>> boundaries;
  private final List<List<FlowNode>> starts = new ArrayList<>();
  private final List<FlowNode> reachable = new ArrayList<>();
  private boolean whole;

  Paths(BpmnModel model, Scope scope) {
    this.model = model;
    this.scope = scope;
    FlowContainer container = scope.container();
    List<FlowNode> nodes = container.elements(FlowNode.class);
    whole = nodes.stream().map(FlowNode::id).distinct().count() == nodes.size();
    boundaries =
        container.elements(BoundaryEvent.class).stream()
            .collect(Collectors.groupingBy(BoundaryEvent::attachedToRef));
    container.elements(SequenceFlow.class).forEach(this::connect);
    Map<String, String> catchers = new HashMap<>();
    for (CatchEvent event : container.elements(CatchEvent.class)) {
      linkName(event).ifPresent(name -> catchers.put(name, event.id()));
    }
    for (ThrowEvent event : container.elements(ThrowEvent.class)) {
      linkName(event)
          .map(catchers::get)
          .ifPresent(id -> connect(SequenceFlow.of("", event.id(), id)));
    }
    findStarts(nodes);
    findReachable();
  }

  Scope scope() {
    return scope;
  }

  /** Says whether each node has an id of its own, and each flow both its ends. */
  boolean isWhole() {
    return whole;
  }

  /** Returns the ways to begin, each as the nodes that get a token. */
  List<List<FlowNode>> starts() {
    return starts;
  }

  /**
   * Returns the nodes that some path leads to. Loops aside, each comes after all that follow it.
   */
  List<FlowNode> reachable() {
    return reachable;
  }

  List<SequenceFlow> incoming(FlowNode node) {
    return incoming.getOrDefault(node.id(), List.of());
  }

  /** Returns the flows that leave a node. A pair of link events counts as one. */
  List<SequenceFlow> outgoing(FlowNode node) {
    return outgoing.getOrDefault(node.id(), List.of());
  }

  List<BoundaryEvent> boundaryEvents(FlowNode node) {
    return boundaries.getOrDefault(node.id(), List.of());
  }

  boolean isCompensation(BoundaryEvent event) {
    return model.definitionsOf(event).stream()
        .anyMatch(EventDefinition.Compensate.class::isInstance);
  }

  FlowNode target(SequenceFlow flow) {
    return requireNonNull(scope.node(flow.targetRef()));
  }

  /** Says whether a node is meant to get its tokens from flows, or from the start of the scope. */
  static boolean isInFlow(FlowNode node) {
    return !(node instanceof BoundaryEvent
        || isEventSubProcess(node)
        || (node instanceof Activity activity && activity.activity().forCompensation()));
  }

  static boolean isEventSubProcess(FlowNode node) {
    return node instanceof SubProcess inner && inner.kind() == SubProcess.Kind.EVENT;
  }

  static boolean instantiates(FlowNode node) {
    return (node instanceof ReceiveTask task && task.instantiate())
        || (node instanceof Gateway gateway && gateway.instantiate());
  }

  private void connect(SequenceFlow flow) {
    if (scope.node(flow.sourceRef()) != null && scope.node(flow.targetRef()) != null) {
      outgoing.computeIfAbsent(flow.sourceRef(), id -> new ArrayList<>()).add(flow);
      incoming.computeIfAbsent(flow.targetRef(), id -> new ArrayList<>()).add(flow);
    } else {
      whole = false;
    }
  }

  private Optional<String> linkName(FlowNode node) {
    return node instanceof Event event
        ? model.definitionsOf(event).stream()
            .filter(EventDefinition.Link.class::isInstance)
            .map(link -> requireNonNullElse(link.name(), "").strip())
            .findFirst()
        : Optional.empty();
  }

  private void findStarts(List<FlowNode> nodes) {
    nodes.stream()
        .filter(node -> node instanceof StartEvent || instantiates(node))
        .forEach(node -> starts.add(List.of(node)));
    if (nodes.stream().noneMatch(StartEvent.class::isInstance)) {
      starts.add(
          nodes.stream()
              .filter(node -> isInFlow(node) && incoming(node).isEmpty())
              .filter(node -> !(node instanceof CatchEvent) || linkName(node).isEmpty())
              .toList());
    }
  }

  /** Searches depth first, on a stack of its own since a path may be of any length. */
  private void findReachable() {
    Set<String> seen = new HashSet<>();
    Deque<FlowNode> path = new ArrayDeque<>();
    Deque<Iterator<FlowNode>> ahead = new ArrayDeque<>();
    ahead.push(starts.stream().flatMap(List::stream).toList().iterator());
    while (!path.isEmpty() || ahead.element().hasNext()) {
      if (!ahead.element().hasNext()) {
        ahead.pop();
        reachable.add(path.pop());
        continue;
      }
      FlowNode node = ahead.element().next();
      if (seen.add(node.id())) {
        List<FlowNode> next = new ArrayList<>(boundaryEvents(node));
        outgoing(node).forEach(flow -> next.add(target(flow)));
        path.push(node);
        ahead.push(next.iterator());
      }
    }
  }
}
