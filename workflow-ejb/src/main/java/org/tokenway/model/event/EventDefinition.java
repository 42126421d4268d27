package org.tokenway.model.event;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.Header;
import org.tokenway.model.Implementation;
import org.tokenway.model.RootElement;

/** What an event throws or catches. {@link BpmnModel} resolves the references. */
public interface EventDefinition extends RootElement {

  /** A timer. In a model that passed its checks, exactly one of the three is given. */
  record Timer(
      Header header,
      @Nullable String date,
      @Nullable String duration,
      @Nullable String cycle,
      @Nullable String endDate)
      implements EventDefinition {

    public static Timer after(String duration) {
      return new Timer(Header.NONE, null, duration, null, null);
    }

    @Override
    public String elementName() {
      return "timerEventDefinition";
    }
  }

  /** A message. A throwing event may name the code that sends it. */
  record Message(
      Header header,
      @Nullable String messageRef,
      @Nullable Implementation implementation,
      @Nullable String resultVariable)
      implements EventDefinition {

    public static Message of(String messageRef) {
      return new Message(Header.NONE, messageRef, null, null);
    }

    @Override
    public String elementName() {
      return "messageEventDefinition";
    }
  }

  /** A signal. */
  record Signal(Header header, @Nullable String signalRef) implements EventDefinition {
    @Override
    public String elementName() {
      return "signalEventDefinition";
    }
  }

  /** An error, and the variables in which a catching event puts its code and message. */
  record Failure(
      Header header,
      @Nullable String errorRef,
      @Nullable String codeVariable,
      @Nullable String messageVariable)
      implements EventDefinition {
    @Override
    public String elementName() {
      return "errorEventDefinition";
    }
  }

  /** An escalation, and the variable in which a catching event puts its code. */
  record Escalation(Header header, @Nullable String escalationRef, @Nullable String codeVariable)
      implements EventDefinition {
    @Override
    public String elementName() {
      return "escalationEventDefinition";
    }
  }

  /** A condition on variables. */
  record Conditional(Header header, @Nullable String condition) implements EventDefinition {
    @Override
    public String elementName() {
      return "conditionalEventDefinition";
    }
  }

  /** One end of a link. The ends have the same {@link #name} and the same container. */
  record Link(Header header) implements EventDefinition {
    @Override
    public String elementName() {
      return "linkEventDefinition";
    }
  }

  /** The end of the enclosing scope or, with {@code terminateAll}, of the root instance. */
  record Terminate(Header header, boolean terminateAll) implements EventDefinition {
    @Override
    public String elementName() {
      return "terminateEventDefinition";
    }
  }

  /** The cancellation of a transaction. */
  record Cancel(Header header) implements EventDefinition {
    @Override
    public String elementName() {
      return "cancelEventDefinition";
    }
  }

  /** Compensation of one activity or, with no reference, of the whole scope. */
  record Compensate(Header header, @Nullable String activityRef, boolean waitForCompletion)
      implements EventDefinition {
    @Override
    public String elementName() {
      return "compensateEventDefinition";
    }
  }
}
