package org.tokenway.behavior.bpmn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.behavior.CancellationBehavior;
import org.tokenway.behavior.CompensationBehavior;
import org.tokenway.behavior.NamedTrigger;
import org.tokenway.behavior.PassThroughBehavior;
import org.tokenway.behavior.ServiceTaskBehavior;
import org.tokenway.behavior.ThrowBehavior;
import org.tokenway.behavior.code.DelegateType;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Subscription;
import org.tokenway.model.BaseElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Implementation;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;

/** Compiles an intermediate throw event or an end event. */
record Throws(Compilation compilation, Layout layout, Event event) {
  ActivityBehavior behavior() {
    ActivityBehavior inner = new PassThroughBehavior();
    var sends = new ArrayList<Step>();
    var results = new ArrayList<Step>();
    for (EventDefinition definition : compilation.model.definitionsOf(event)) {
      if (definition instanceof EventDefinition.Message message) {
        sends.add(message(message));
      } else if (definition instanceof EventDefinition.Signal signal) {
        sends.add(signal(signal.signalRef()));
      } else if (definition instanceof EventDefinition.Compensate compensate
          && compensate.waitForCompletion()) {
        inner = compensation(compensate);
      } else if (definition instanceof EventDefinition.Compensate compensate) {
        String beside =
            compilation.addHelper(
                event.id(), "compensation", compensation(compensate), List.of(), Async.NONE);
        sends.add(Step.start(List.of(Start.at(beside))).on(Execution::parent));
      } else if (definition instanceof EventDefinition.Escalation escalation) {
        results.add(0, raise(Fault.Kind.ESCALATION, escalation.escalationRef()));
      } else if (definition instanceof EventDefinition.Failure error) {
        results.add(raise(Fault.Kind.ERROR, error.errorRef()));
      } else if (definition instanceof EventDefinition.Terminate terminate) {
        results.add(
            Step.terminate("Terminated by '" + event.id() + "'")
                .on(terminate.terminateAll() ? Execution::root : Execution::parent));
      } else if (definition instanceof EventDefinition.Cancel) {
        results.add(Step.decide(CancellationBehavior::begin));
      }
    }
    return sends.isEmpty() && results.isEmpty()
        ? inner
        : new ThrowBehavior(inner, List.copyOf(sends), List.copyOf(results));
  }

  private Step signal(@Nullable String ref) {
    NamedTrigger named = Events.named(compilation, event, Subscription.Kind.SIGNAL, ref);
    return Step.decide(thrower -> Step.signal(named.nameAt(thrower), named.local()));
  }

  private Step message(EventDefinition.Message message) {
    Implementation implementation = message.implementation();
    if (implementation == null) {
      return message(compilation, event, message.messageRef());
    }
    var call =
        new ServiceTaskBehavior(
            new Hookups(compilation).code(event, implementation, DelegateType.SERVICE),
            compilation.variableName(event, message.resultVariable()),
            true);
    return Step.decide(call::enter);
  }

  static Step message(Compilation compilation, FlowNode sender, @Nullable String messageRef) {
    NamedTrigger named = Events.named(compilation, sender, Subscription.Kind.MESSAGE, messageRef);
    return messageRef == null
        ? Step.WAIT
        : Step.decide(execution -> Step.message(named.nameAt(execution)));
  }

  private Step raise(Fault.Kind kind, @Nullable String ref) {
    String code = compilation.model.codeOf(ref);
    Expression evaluated = code == null ? null : compilation.expression(event, code);
    String name =
        ref == null ? null : compilation.model.rootElement(ref).map(BaseElement::name).orElse(null);
    return Step.decide(
        thrower ->
            Step.raise(
                new Fault(
                    kind,
                    evaluated == null ? null : Objects.toString(evaluated.getValue(thrower), null),
                    name)));
  }

  private CompensationBehavior compensation(EventDefinition.Compensate compensate) {
    String activity = compensate.activityRef();
    return CompensationBehavior.ofScope(
        Layout.isEventSubProcess(layout.container()),
        activity == null ? null : compilation.idInFlow(activity));
  }
}
