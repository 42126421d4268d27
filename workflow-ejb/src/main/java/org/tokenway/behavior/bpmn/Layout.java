package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Node;
import org.tokenway.model.BaseElement;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** How the elements directly inside one process or sub-process are connected. */
final class Layout {
  private final Compilation compilation;
  private final FlowContainer container;
  private final Map<String, FlowNode> nodes = new LinkedHashMap<>();
  private final Map<String, List<Edge>> incoming = new HashMap<>();
  private final Map<String, List<Edge>> outgoing = new HashMap<>();
  private final Map<String, List<BoundaryEvent>> boundaryEvents;
  private final Map<String, List<SequenceFlow>> flowsBySource;

  Layout(Compilation compilation, FlowContainer container) {
    this.compilation = compilation;
    this.container = container;
    container.elements(FlowNode.class).forEach(node -> nodes.put(node.id(), node));
    boundaryEvents =
        container.elements(BoundaryEvent.class).stream()
            .collect(Collectors.groupingBy(BoundaryEvent::attachedToRef));
    flowsBySource =
        container.elements(SequenceFlow.class).stream()
            .collect(Collectors.groupingBy(SequenceFlow::sourceRef));
    container.elements(SequenceFlow.class).forEach(this::addFlow);
    addLinks();
  }

  /** Returns the id of the node that flows connect: for an activity that repeats, its body's. */
  static String idInFlow(FlowNode element) {
    return element instanceof Activity activity && activity.activity().loop() != null
        ? Node.helperId(element.id(), "loop")
        : element.id();
  }

  private void addFlow(SequenceFlow flow) {
    FlowNode source = nodes.get(flow.sourceRef());
    FlowNode target = nodes.get(flow.targetRef());
    if (source == null || target == null) {
      return; // The checks report it.
    }
    boolean isDefault = flow.id().equals(source.node().defaultFlow());
    boolean ignoresConditions =
        isDefault
            || (source instanceof Gateway gateway
                && (gateway.kind() == Gateway.Kind.PARALLEL
                    || gateway.kind() == Gateway.Kind.EVENT_BASED));
    Predicate<VariableScope> condition =
        ignoresConditions || flow.condition() == null
            ? null
            : compilation.condition(flow, flow.condition());
    if (condition != null && flow.skipExpression() != null) {
      condition = compilation.skipCondition(flow, flow.skipExpression()).or(condition);
    }
    connect(
        flow.id(),
        source,
        target,
        condition,
        isDefault,
        new Hookups(compilation).listeners(flow, flow.executionListeners(), event -> true));
  }

  /** A pair of link events is a flow that is not drawn. */
  private void addLinks() {
    var targets = new HashMap<String, CatchEvent>();
    container
        .elements(CatchEvent.class)
        .forEach(event -> linkName(event).ifPresent(name -> targets.put(name, event)));
    for (ThrowEvent source : container.elements(ThrowEvent.class)) {
      linkName(source)
          .map(targets::get)
          .ifPresent(
              target ->
                  connect(
                      Node.helperId(source.id(), "link"), source, target, null, false, List.of()));
    }
  }

  private Optional<String> linkName(Event event) {
    return definitions(event, EventDefinition.Link.class)
        .findFirst()
        .map(link -> requireNonNullElse(link.name(), "").strip());
  }

  private void connect(
      String id,
      FlowNode source,
      FlowNode target,
      @Nullable Predicate<VariableScope> condition,
      boolean isDefault,
      List<ExecutionListener> listeners) {
    // Flows without an id of their own may have the same two ends.
    String unique =
        compilation.edges.containsKey(id)
            ? Node.helperId(id, Integer.toString(compilation.edges.size()))
            : id;
    var edge =
        new Edge(
            unique, idInFlow(source), idInFlow(target), condition, isDefault, listeners, 1, false);
    compilation.edges.put(unique, edge);
    outgoing.computeIfAbsent(source.id(), none -> new ArrayList<>()).add(edge);
    incoming.computeIfAbsent(target.id(), none -> new ArrayList<>()).add(edge);
  }

  FlowContainer container() {
    return container;
  }

  Collection<FlowNode> nodes() {
    return nodes.values();
  }

  Optional<FlowNode> node(String id) {
    return Optional.ofNullable(nodes.get(id));
  }

  List<Edge> incoming(FlowNode element) {
    return List.copyOf(incoming.getOrDefault(element.id(), List.of()));
  }

  List<Edge> outgoing(FlowNode element) {
    return List.copyOf(outgoing.getOrDefault(element.id(), List.of()));
  }

  List<SequenceFlow> flowsFrom(FlowNode element) {
    return flowsBySource.getOrDefault(element.id(), List.of());
  }

  List<BoundaryEvent> boundaryEventsOf(FlowNode element) {
    return boundaryEvents.getOrDefault(element.id(), List.of());
  }

  List<SubProcess> eventSubProcesses() {
    return container.elements(SubProcess.class).stream().filter(Layout::isEventSubProcess).toList();
  }

  static boolean isEventSubProcess(BaseElement element) {
    return element instanceof SubProcess subProcess && subProcess.kind() == SubProcess.Kind.EVENT;
  }

  <D extends EventDefinition> Stream<D> definitions(Event event, Class<D> type) {
    return compilation.model.definitionsOf(event).stream().filter(type::isInstance).map(type::cast);
  }

  boolean has(Event event, Class<? extends EventDefinition> type) {
    return definitions(event, type).findAny().isPresent();
  }

  /** Returns the activity that an element's compensation boundary event is associated with. */
  Optional<String> compensationHandlerOf(FlowNode element) {
    return boundaryEventsOf(element).stream()
        .filter(event -> has(event, EventDefinition.Compensate.class))
        .flatMap(event -> compilation.associatedWith(event).stream())
        .flatMap(id -> node(id).stream())
        .filter(Activity.class::isInstance)
        .map(Layout::idInFlow)
        .findFirst();
  }

  /** Returns the start event to begin at when no event has chosen one. */
  Optional<StartEvent> plainStart() {
    List<StartEvent> starts = container.elements(StartEvent.class);
    return starts.stream()
        .filter(start -> starts.size() == 1 || !has(start, EventDefinition.class))
        .findFirst();
  }

  /**
   * Without a start event, each node that nothing leads to begins. Null if only events can start.
   */
  @Nullable List<String> initialNodes() {
    if (!container.elements(StartEvent.class).isEmpty()) {
      return plainStart().map(start -> List.of(start.id())).orElse(null);
    }
    return nodes().stream()
        .filter(
            element ->
                !incoming.containsKey(element.id())
                    && !(element instanceof BoundaryEvent)
                    && !isEventSubProcess(element))
        .filter(
            element ->
                !(element instanceof Activity activity && activity.activity().forCompensation()))
        .filter(
            element ->
                !(element instanceof CatchEvent event && has(event, EventDefinition.Link.class)))
        .map(Layout::idInFlow)
        .toList();
  }
}
