package org.tokenway.check;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.Declaration.Kind;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Implementation;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.EventDefinition.Cancel;
import org.tokenway.model.event.EventDefinition.Compensate;
import org.tokenway.model.event.EventDefinition.Conditional;
import org.tokenway.model.event.EventDefinition.Escalation;
import org.tokenway.model.event.EventDefinition.Failure;
import org.tokenway.model.event.EventDefinition.Link;
import org.tokenway.model.event.EventDefinition.Message;
import org.tokenway.model.event.EventDefinition.Signal;
import org.tokenway.model.event.EventDefinition.Timer;
import org.tokenway.model.event.StartEvent;

/** Checks events and their definitions. */
final class EventCheck {
  private final BpmnModel model;
  private final References references;
  private final CodeCheck code;
  private final Problems problems;

  EventCheck(BpmnModel model, References references, CodeCheck code, Problems problems) {
    this.model = model;
    this.references = references;
    this.code = code;
    this.problems = problems;
  }

  void check(Event event, Scope scope) {
    EventPosition position = EventPosition.of(event, scope);
    for (String ref : event.definitions().refs()) {
      if (model.rootElement(ref).filter(EventDefinition.class::isInstance).isEmpty()) {
        problems.dangling(event, "eventDefinitionRef", ref, "an event definition of this document");
      }
    }
    if (event.definitions().isEmpty() && !position.allows(EventPosition.NONE)) {
      problems.misplaced(event, position.refusal(EventPosition.NONE), position.remedy());
    }
    if (scope.is(SubProcess.Kind.AD_HOC)
        && (event instanceof StartEvent || event instanceof EndEvent)) {
      problems.misplaced(
          event, "An ad-hoc sub-process has no start or end events.", "Remove this one.");
    }
    if (event instanceof BoundaryEvent boundary) {
      checkAttachment(boundary, scope);
    }
    for (EventDefinition definition : model.definitionsOf(event)) {
      String kind = definition.elementName().replace("EventDefinition", "");
      if (position.allows(kind)) {
        checkDefinition(event, definition, position, scope);
      } else {
        problems.misplaced(event, position.refusal(kind), position.remedy());
      }
    }
  }

  private void checkAttachment(BoundaryEvent event, Scope scope) {
    FlowNode host = scope.node(event.attachedToRef());
    if (!(host instanceof Activity)) {
      problems.dangling(
          event, "attachedToRef", event.attachedToRef(), "an activity in the same scope");
    } else if (host instanceof SubProcess inner && inner.kind() == SubProcess.Kind.EVENT) {
      problems.misplaced(
          event,
          "An event sub-process has no boundary events.",
          "Attach this to the scope around it.");
    }
  }

  private void checkDefinition(
      Event event, EventDefinition definition, EventPosition position, Scope scope) {
    if (definition instanceof Timer timer) {
      if (Stream.of(timer.date(), timer.duration(), timer.cycle()).filter(Objects::nonNull).count()
          != 1) {
        problems.missing(
            event,
            "A timer needs exactly one of timeDate, timeDuration and timeCycle.",
            "Give it one, and no other.");
      }
    } else if (definition instanceof Message message) {
      checkMessage(event, message, position);
    } else if (definition instanceof Signal signal) {
      references.require(event, Kind.SIGNAL, signal.signalRef());
    } else if (definition instanceof Failure error) {
      checkCode(event, Kind.ERROR, error.errorRef(), position);
      checkInterrupting(event, "An error");
    } else if (definition instanceof Escalation escalation) {
      checkCode(event, Kind.ESCALATION, escalation.escalationRef(), position);
    } else if (definition instanceof Conditional conditional && conditional.condition() == null) {
      problems.missing(event, "The conditional event has no condition.", "Give it one.");
    } else if (definition instanceof Link && definition.name() == null) {
      problems.missing(event, "The link has no name.", "Give both of its ends the same one.");
    } else if (definition instanceof Cancel) {
      checkCancel(event, scope);
    } else if (definition instanceof Compensate compensate && position.isThrowing()) {
      checkCompensated(event, compensate.activityRef(), scope);
    }
  }

  private void checkMessage(Event event, Message message, EventPosition position) {
    Implementation implementation = message.implementation();
    if (implementation == null && message.messageRef() == null && position.isThrowing()) {
      problems.warn(
          "no-effect",
          event,
          "The event names no message and no code, so it sends nothing.",
          "Set messageRef, or give it a class, expression or delegateExpression.");
    } else if (implementation == null) {
      references.require(event, Kind.MESSAGE, message.messageRef());
    } else if (position.isThrowing()) {
      code.checkCall(event, implementation, message.resultVariable());
    } else {
      problems.misplaced(
          event, "Only a throwing message event calls code.", "Use an execution listener here.");
    }
  }

  private void checkCode(Event event, Kind kind, @Nullable String ref, EventPosition position) {
    if (ref != null && !references.isBareCode(kind)) {
      references.require(event, kind, ref);
    }
    if (position.isThrowing() && model.codeOf(ref) == null) {
      problems.missing(
          event,
          "The event has no code to throw.",
          "Set %1$sRef to an <%1$s> that has an %1$sCode.".formatted(kind.elementName()));
    }
  }

  private void checkCancel(Event event, Scope scope) {
    if (event instanceof BoundaryEvent boundary) {
      checkInterrupting(event, "A cancellation");
      FlowNode host = scope.node(boundary.attachedToRef());
      if (host != null
          && !(host instanceof SubProcess inner && inner.kind() == SubProcess.Kind.TRANSACTION)) {
        problems.misplaced(
            event, "Only a transaction can be cancelled.", "Attach this event to one.");
      }
    } else if (!scope.isWithin(SubProcess.Kind.TRANSACTION)) {
      problems.misplaced(
          event, "Only a transaction can be cancelled.", "Move this event into one.");
    }
  }

  private void checkCompensated(Event event, @Nullable String ref, Scope scope) {
    if (ref == null || scope.node(ref) instanceof Activity) {
      return;
    }
    Scope outer = scope.is(SubProcess.Kind.EVENT) ? scope.parent() : null;
    if (outer == null || !(outer.node(ref) instanceof Activity)) {
      problems.dangling(event, "activityRef", ref, "an activity in the scope that is compensated");
    }
  }

  /** Modellers write false where they offer no choice, so it does not say what the author meant. */
  private void checkInterrupting(Event event, String what) {
    String message = what + " always interrupts.";
    if (event instanceof BoundaryEvent boundary && !boundary.interrupting()) {
      String remedy = "Remove cancelActivity=\"false\".";
      if (model.definitionsOf(event).stream().allMatch(Cancel.class::isInstance)) {
        problems.warn("ignored-setting", event, message, remedy);
      } else {
        problems.invalid(event, message, remedy);
      }
    } else if (event instanceof StartEvent start && !start.interrupting()) {
      problems.warn("ignored-setting", event, message, "Remove isInterrupting=\"false\".");
    }
  }
}
