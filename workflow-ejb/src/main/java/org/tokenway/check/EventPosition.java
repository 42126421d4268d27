package org.tokenway.check;

import java.util.List;
import java.util.stream.Stream;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** The places in which an event can stand, and what BPMN lets it throw or catch in each. */
enum EventPosition {
  PROCESS_START("the start event of a process", "none message timer signal conditional"),
  SUB_PROCESS_START("the start event of a sub-process that is not triggered by an event", "none"),
  EVENT_SUB_PROCESS_START(
      "the start event of an event sub-process",
      "message timer signal conditional error escalation compensate"),
  CATCH("an intermediate catching event", "message timer signal conditional link"),
  THROW("an intermediate throwing event", "none message signal escalation compensate link"),
  BOUNDARY(
      "a boundary event", "message timer signal conditional error escalation compensate cancel"),
  END("an end event", "none message signal error escalation compensate cancel terminate");

  /** The kind of an event that has no definition. */
  static final String NONE = "none";

  private final String description;
  private final String kinds;

  EventPosition(String description, String kinds) {
    this.description = description;
    this.kinds = kinds;
  }

  static EventPosition of(Event event, Scope scope) {
    if (event instanceof StartEvent) {
      if (scope.parent() == null) {
        return PROCESS_START;
      }
      return scope.is(SubProcess.Kind.EVENT) ? EVENT_SUB_PROCESS_START : SUB_PROCESS_START;
    }
    if (event instanceof BoundaryEvent) {
      return BOUNDARY;
    }
    if (event instanceof EndEvent) {
      return END;
    }
    return event instanceof ThrowEvent ? THROW : CATCH;
  }

  boolean isThrowing() {
    return this == THROW || this == END;
  }

  /** Says whether a kind may stand here. A kind that an application added may stand anywhere. */
  boolean allows(String kind) {
    return lists(kind) || Stream.of(values()).noneMatch(position -> position.lists(kind));
  }

  String refusal(String kind) {
    return "BPMN does not allow the type '%s' for %s.".formatted(kind, description);
  }

  String remedy() {
    return "Use one of: " + kinds.replace(" ", ", ") + ".";
  }

  private boolean lists(String kind) {
    return List.of(kinds.split(" ")).contains(kind);
  }
}
