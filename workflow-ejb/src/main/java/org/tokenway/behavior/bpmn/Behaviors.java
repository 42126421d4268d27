package org.tokenway.behavior.bpmn;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.behavior.CatchBehavior;
import org.tokenway.behavior.ComplexGatewayBehavior;
import org.tokenway.behavior.EventGatewayBehavior;
import org.tokenway.behavior.ExclusiveGatewayBehavior;
import org.tokenway.behavior.ParallelGatewayBehavior;
import org.tokenway.behavior.PassThroughBehavior;
import org.tokenway.behavior.ServiceTaskBehavior;
import org.tokenway.behavior.ThrowBehavior;
import org.tokenway.behavior.code.DelegateType;
import org.tokenway.behavior.code.MappedExceptions;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Node;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.Implementation;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.PlainTask;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.ScriptTask;
import org.tokenway.model.activity.ServiceTask;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** Chooses the behaviour of each element that is not a sub-process. */
record Behaviors(Compilation compilation, Layout layout, Events events) {
  private static final ActivityBehavior PASS_THROUGH = new PassThroughBehavior();

  ActivityBehavior of(FlowNode element) {
    Function<FlowNode, ActivityBehavior> registered =
        compilation.compiler.behaviors().get(element.getClass());
    if (registered != null) {
      return registered.apply(element);
    } else if (element instanceof UserTask task) {
      return new UserTasks(compilation, task).behavior();
    } else if (element instanceof ServiceTask task) {
      return serviceTask(task);
    } else if (element instanceof ScriptTask task) {
      return new ServiceTaskBehavior(
          new MappedExceptions(
              compilation.script(task, task.scriptFormat(), task.script()),
              task.activity().exceptionMappings()),
          compilation.variableName(task, task.resultVariable()),
          false);
    } else if (element instanceof ReceiveTask) {
      return new CatchBehavior(true);
    } else if (element instanceof CallActivity call) {
      return new Calls(compilation, call).behavior();
    } else if (element instanceof Gateway gateway) {
      return gateway(gateway);
    } else if (element instanceof CatchEvent event) {
      return events.awaitedBy(event).isEmpty() ? PASS_THROUGH : new CatchBehavior(false);
    } else if (element instanceof ThrowEvent || element instanceof EndEvent) {
      return new Throws(compilation, layout, (Event) element).behavior();
    } else if (element instanceof PlainTask
        || element instanceof StartEvent
        || element instanceof BoundaryEvent) {
      return PASS_THROUGH;
    }
    return failing(
        compilation.problem(
            "unsupported-element",
            element,
            "The engine has no behaviour for " + element.elementName(),
            "Register one with addBehavior of the configuration."));
  }

  static ActivityBehavior failing(Function<Execution, @Nullable Object> problem) {
    return new ServiceTaskBehavior(problem, null, false);
  }

  private ActivityBehavior gateway(Gateway gateway) {
    return switch (gateway.kind()) {
      case EXCLUSIVE -> new ExclusiveGatewayBehavior();
      case PARALLEL -> new ParallelGatewayBehavior();
      case INCLUSIVE -> PASS_THROUGH;
      case EVENT_BASED -> new EventGatewayBehavior();
      case COMPLEX ->
          gateway.activationCondition() == null
              ? PASS_THROUGH
              : complexGateway(gateway, gateway.activationCondition());
    };
  }

  private ActivityBehavior complexGateway(Gateway gateway, String activation) {
    Set<String> askForPhase =
        layout.flowsFrom(gateway).stream()
            .filter(
                flow ->
                    String.valueOf(flow.condition())
                        .contains(ComplexGatewayBehavior.WAITING_FOR_START))
            .map(SequenceFlow::id)
            .collect(Collectors.toSet());
    List<Edge> onReset =
        layout.outgoing(gateway).stream().filter(edge -> askForPhase.contains(edge.id())).toList();
    var behavior =
        new ComplexGatewayBehavior(
            compilation.watchedCondition(gateway, activation),
            onReset.isEmpty() ? null : Node.helperId(gateway.id(), "reset"));
    if (!onReset.isEmpty()) {
      compilation.addHelper(gateway.id(), "reset", behavior, onReset, Async.NONE);
    }
    return behavior;
  }

  private ActivityBehavior serviceTask(ServiceTask task) {
    Implementation implementation = task.implementation();
    if (implementation == null) {
      return new ThrowBehavior(
          PASS_THROUGH, List.of(Throws.message(compilation, task, task.messageRef())), List.of());
    }
    if (implementation.kind() == Implementation.Kind.TYPE) {
      return new Mails(compilation, task, implementation).behavior();
    }
    Function<Execution, @Nullable Object> work =
        new Hookups(compilation).code(task, implementation, DelegateType.SERVICE);
    return new ServiceTaskBehavior(
        new MappedExceptions(work, task.activity().exceptionMappings()),
        implementation.kind() == Implementation.Kind.EXPRESSION
            ? compilation.variableName(task, task.resultVariable())
            : null,
        task.triggerable());
  }
}
