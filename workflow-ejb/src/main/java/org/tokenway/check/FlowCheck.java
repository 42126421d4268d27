package org.tokenway.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.Association;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.EventDefinition.Compensate;
import org.tokenway.model.event.EventDefinition.Link;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** Checks how the nodes of one process are connected. */
final class FlowCheck {
  private final BpmnModel model;
  private final Problems problems;
  private final Set<String> nodeIds = new HashSet<>();
  private final Map<String, List<String>> associated = new HashMap<>();

  FlowCheck(BpmnModel model, List<FlowElement> allElements, Problems problems) {
    this.model = model;
    this.problems = problems;
    for (FlowElement element : allElements) {
      if (element instanceof FlowNode) {
        nodeIds.add(element.id());
      } else if (element instanceof Association link) {
        associated.computeIfAbsent(link.sourceRef(), id -> new ArrayList<>()).add(link.targetRef());
      }
    }
  }

  void check(Scope scope) {
    for (FlowElement element : scope.container().elements()) {
      if (element instanceof SequenceFlow flow) {
        checkEnd(flow, "sourceRef", flow.sourceRef(), scope);
        checkEnd(flow, "targetRef", flow.targetRef(), scope);
      } else if (element instanceof FlowNode node) {
        checkNode(node, scope);
      }
    }
    checkStarts(scope);
    checkLinks(scope);
  }

  private void checkEnd(SequenceFlow flow, String attribute, String ref, Scope scope) {
    if (scope.node(ref) != null) {
      return;
    }
    if (nodeIds.contains(ref)) {
      problems.misplaced(
          flow,
          "%s is '%s', which is not directly in '%s'."
              .formatted(attribute, ref, scope.container().id()),
          "A flow cannot cross the border of a sub-process; connect it to the sub-process itself.");
    } else {
      problems.dangling(flow, attribute, ref, "an event, activity or gateway of this process");
    }
  }

  private void checkNode(FlowNode node, Scope scope) {
    if (node.id().isEmpty()) {
      problems.missing(node, "This <%s> has no id.".formatted(node.elementName()), "Give it one.");
      return;
    }
    List<SequenceFlow> outgoing = scope.outgoing(node);
    String isolated = isolated(node);
    String entryless = isolated == null ? entryless(node) : isolated;
    String exitless = isolated == null ? exitless(node) : isolated;
    if (entryless != null && scope.hasIncoming(node)) {
      problems.misplaced(
          node, "No sequence flow may lead to " + entryless + ".", "Remove the flow.");
    }
    if (exitless != null && !outgoing.isEmpty()) {
      problems.misplaced(node, "No sequence flow may leave " + exitless + ".", "Remove the flow.");
    }
    String defaultFlow = node.node().defaultFlow();
    if (defaultFlow != null && outgoing.stream().noneMatch(flow -> flow.id().equals(defaultFlow))) {
      problems.dangling(node, "default", defaultFlow, "a flow that leaves this node");
    }
    warnOfIgnoredFlows(node, outgoing);
    if (Paths.instantiates(node) && scope.parent() != null) {
      problems.misplaced(
          node, "Only a node directly in the process can start it.", "Remove instantiate.");
    }
    if (node instanceof Gateway gateway) {
      checkGateway(gateway, scope);
    } else if (node instanceof BoundaryEvent boundary && has(boundary, Compensate.class)) {
      checkHandler(boundary, scope);
    }
  }

  private void warnOfIgnoredFlows(FlowNode node, List<SequenceFlow> outgoing) {
    boolean exclusive = node instanceof Gateway gateway && gateway.kind() == Gateway.Kind.EXCLUSIVE;
    SequenceFlow alwaysTaken = null;
    for (SequenceFlow flow : outgoing) {
      if (flow.id().equals(node.node().defaultFlow())) {
        if (flow.condition() != null) {
          problems.warn(
              "ignored-condition",
              flow,
              "The condition of a default flow is never looked at.",
              "Remove it, or the default of '%s'.".formatted(node.id()));
        }
      } else if (alwaysTaken != null) {
        problems.warn(
            "unreachable",
            flow,
            "This flow is never taken, since '%s' comes first and has no condition."
                .formatted(alwaysTaken.id()),
            "Give that one a condition, or make it the default.");
      } else if (exclusive && flow.condition() == null) {
        alwaysTaken = flow;
      }
    }
  }

  private static @Nullable String isolated(FlowNode node) {
    if (node instanceof SubProcess subProcess && subProcess.kind() == SubProcess.Kind.EVENT) {
      return "an event sub-process";
    }
    return node instanceof Activity activity && activity.activity().forCompensation()
        ? "a compensation handler"
        : null;
  }

  private @Nullable String entryless(FlowNode node) {
    if (node instanceof StartEvent) {
      return "a start event";
    }
    if (node instanceof BoundaryEvent) {
      return "a boundary event";
    }
    return node instanceof CatchEvent && has(node, Link.class) ? "a catching link event" : null;
  }

  private @Nullable String exitless(FlowNode node) {
    if (node instanceof EndEvent) {
      return "an end event";
    }
    if (node instanceof BoundaryEvent && has(node, Compensate.class)) {
      return "a compensation boundary event, whose handler hangs on an association";
    }
    return node instanceof ThrowEvent && has(node, Link.class) ? "a throwing link event" : null;
  }

  private void checkGateway(Gateway gateway, Scope scope) {
    boolean eventBased = gateway.kind() == Gateway.Kind.EVENT_BASED;
    for (SequenceFlow flow : scope.outgoing(gateway)) {
      if (flow.condition() != null && (eventBased || gateway.kind() == Gateway.Kind.PARALLEL)) {
        problems.warn(
            "ignored-condition",
            flow,
            "The <%s> '%s' never looks at conditions."
                .formatted(gateway.elementName(), gateway.id()),
            "Remove this one, or use an inclusive or exclusive gateway.");
      }
      FlowNode target = scope.node(flow.targetRef());
      if (eventBased
          && target != null
          && !(target instanceof CatchEvent
              || (target instanceof ReceiveTask task
                  && task.messageRef() != null
                  && task.activity().loop() == null))) {
        problems.misplaced(
            flow,
            "An event-based gateway cannot wait for the <%s> '%s'."
                .formatted(target.elementName(), target.id()),
            "Lead the flow to a catching event, or to a receive task that names a message and does not repeat.");
      }
    }
  }

  private void checkHandler(BoundaryEvent boundary, Scope scope) {
    List<String> handlers =
        associated.getOrDefault(boundary.id(), List.of()).stream()
            .filter(nodeIds::contains)
            .toList();
    if (handlers.size() != 1
        || !(scope.node(handlers.get(0)) instanceof Activity handler
            && handler.activity().forCompensation())) {
      problems.misplaced(
          boundary,
          "A compensation boundary event needs exactly one handler.",
          "Draw an association from it to an activity of the same scope that has isForCompensation=\"true\".");
    }
  }

  private void checkStarts(Scope scope) {
    FlowContainer container = scope.container();
    List<StartEvent> starts = container.elements(StartEvent.class);
    if (starts.isEmpty() && scope.is(SubProcess.Kind.EVENT)) {
      problems.misplaced(container, "An event sub-process needs a start event.", "Add one.");
    }
    starts.stream()
        .filter(start -> start.definitions().isEmpty())
        .skip(1)
        .forEach(
            start ->
                problems.misplaced(
                    start,
                    "'%s' has a start event without a trigger already, and nothing says which to use."
                        .formatted(container.id()),
                    "Keep one, and split after it."));
  }

  private void checkLinks(Scope scope) {
    Set<String> caught = new HashSet<>();
    for (CatchEvent event : scope.container().elements(CatchEvent.class)) {
      for (String name : linkNames(event)) {
        if (!caught.add(name)) {
          problems.misplaced(
              event, "Another event catches the link '%s' already.".formatted(name), "Rename one.");
        }
      }
    }
    for (ThrowEvent event : scope.container().elements(ThrowEvent.class)) {
      for (String name : linkNames(event)) {
        if (!caught.contains(name)) {
          problems.add(
              "dangling-reference",
              event,
              "Nothing directly in '%s' catches the link '%s'."
                  .formatted(scope.container().id(), name),
              "Add a catching link event of that name.");
        }
      }
    }
  }

  private List<String> linkNames(Event event) {
    return model.definitionsOf(event).stream()
        .filter(Link.class::isInstance)
        .map(EventDefinition::name)
        .filter(Objects::nonNull)
        .toList();
  }

  private boolean has(FlowNode node, Class<? extends EventDefinition> type) {
    return node instanceof Event event
        && model.definitionsOf(event).stream().anyMatch(type::isInstance);
  }
}
