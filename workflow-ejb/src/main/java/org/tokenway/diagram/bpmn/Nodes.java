package org.tokenway.diagram.bpmn;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.ActivitySettings;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** Chooses the outline, symbol and markers of an event, activity or gateway. */
final class Nodes {
  private Nodes() {}

  /**
   * Returns the bare shape of a node.
   *
   * @param label what to write in an activity
   */
  static Shape shapeOf(BpmnModel model, FlowNode node, @Nullable String label) {
    if (node instanceof Event event) {
      return event(event).with(symbolOf(model, event));
    }
    if (node instanceof Gateway gateway) {
      return Shape.of(node.id(), Shape.Kind.GATEWAY, node.name())
          .with(Symbol.valueOf(gateway.kind().name()));
    }
    Shape shape = Shape.of(node.id(), kindOf(node), label).with(symbolOfTask(node.elementName()));
    if (node instanceof SubProcess inner) {
      shape = shape.with(Marker.AD_HOC, inner.kind() == SubProcess.Kind.AD_HOC);
      if (inner.kind() == SubProcess.Kind.EVENT) {
        for (StartEvent start : inner.elements(StartEvent.class)) {
          shape = shape.with(symbolOf(model, start));
        }
      }
    }
    return node instanceof Activity activity ? marked(shape, activity.activity()) : shape;
  }

  private static Shape marked(Shape shape, ActivitySettings settings) {
    Loop loop = settings.loop();
    return shape
        .with(Marker.LOOP, loop instanceof Loop.Standard)
        .with(Marker.PARALLEL, loop instanceof Loop.MultiInstance many && !many.sequential())
        .with(Marker.SEQUENTIAL, loop instanceof Loop.MultiInstance many && many.sequential())
        .with(Marker.COMPENSATION, settings.forCompensation());
  }

  private static Shape event(Event event) {
    // Only its name tells where a link leads.
    String name =
        event.name() != null
            ? event.name()
            : event.definitions().inline().stream()
                .filter(EventDefinition.Link.class::isInstance)
                .flatMap(link -> Stream.ofNullable(link.name()))
                .collect(joining());
    if (event instanceof StartEvent start) {
      return Shape.of(event.id(), Shape.Kind.START_EVENT, name)
          .with(Marker.NON_INTERRUPTING, !start.interrupting());
    }
    if (event instanceof BoundaryEvent boundary) {
      // Compensation interrupts nothing, yet has only the solid form.
      boolean compensates =
          event.definitions().inline().stream()
              .anyMatch(EventDefinition.Compensate.class::isInstance);
      return Shape.of(event.id(), Shape.Kind.CATCH_EVENT, name)
          .on(boundary.attachedToRef())
          .with(Marker.NON_INTERRUPTING, !boundary.interrupting() && !compensates);
    }
    Shape.Kind between =
        event instanceof ThrowEvent ? Shape.Kind.THROW_EVENT : Shape.Kind.CATCH_EVENT;
    return Shape.of(event.id(), event instanceof EndEvent ? Shape.Kind.END_EVENT : between, name);
  }

  private static Shape.Kind kindOf(FlowNode node) {
    if (node instanceof SubProcess inner) {
      return switch (inner.kind()) {
        case EMBEDDED, AD_HOC -> Shape.Kind.SUB_PROCESS;
        case EVENT -> Shape.Kind.EVENT_SUB_PROCESS;
        case TRANSACTION -> Shape.Kind.TRANSACTION;
      };
    }
    return node instanceof CallActivity ? Shape.Kind.CALL : Shape.Kind.TASK;
  }

  static Symbol symbolOfTask(String elementName) {
    return switch (elementName) {
      case "userTask", "globalUserTask" -> Symbol.USER;
      case "manualTask", "globalManualTask" -> Symbol.MANUAL;
      case "scriptTask", "globalScriptTask" -> Symbol.SCRIPT;
      case "businessRuleTask", "globalBusinessRuleTask" -> Symbol.BUSINESS_RULE;
      case "serviceTask" -> Symbol.SERVICE;
      case "sendTask" -> Symbol.SEND;
      case "receiveTask" -> Symbol.MESSAGE;
      default -> Symbol.NONE;
    };
  }

  private static Symbol symbolOf(BpmnModel model, Event event) {
    List<EventDefinition> definitions = model.definitionsOf(event);
    if (definitions.size() > 1) {
      return event.definitions().parallelMultiple() ? Symbol.PARALLEL_MULTIPLE : Symbol.MULTIPLE;
    }
    return switch (definitions.isEmpty() ? "" : definitions.get(0).elementName()) {
      case "messageEventDefinition" -> Symbol.MESSAGE;
      case "timerEventDefinition" -> Symbol.TIMER;
      case "errorEventDefinition" -> Symbol.ERROR;
      case "escalationEventDefinition" -> Symbol.ESCALATION;
      case "cancelEventDefinition" -> Symbol.CANCEL;
      case "compensateEventDefinition" -> Symbol.COMPENSATION;
      case "conditionalEventDefinition" -> Symbol.CONDITION;
      case "linkEventDefinition" -> Symbol.LINK;
      case "signalEventDefinition" -> Symbol.SIGNAL;
      case "terminateEventDefinition" -> Symbol.TERMINATE;
      default -> Symbol.NONE;
    };
  }
}
