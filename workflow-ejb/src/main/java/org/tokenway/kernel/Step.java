package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A decision about one execution, made by a behaviour or a command and carried out by the kernel.
 */
@FunctionalInterface
public interface Step {
  /** Stay, until something else happens. */
  Step WAIT = execution -> {};

  /** Stay, until one of the events that the node awaits happens. */
  Step AWAIT_EVENT = Catching::armAwaited;

  /** The node's work is done. */
  Step COMPLETE = Execution::complete;

  /** Evaluate the conditional events that wait at or below the execution, within its instance. */
  Step CHECK_CONDITIONS = scope -> scope.context().agenda().checkConditions(scope);

  /** Run the execution's job now. */
  Step RUN_JOB =
      execution -> {
        AtomicOperation continuation = requireNonNull(execution.state().job).continuation();
        if (continuation == null) {
          Catching.fire(execution, Payload.EMPTY);
        } else {
          execution.waitFor(null);
          continuation.execute(execution);
        }
      };

  /** Carries the decision out. For the kernel to call. */
  void apply(Execution execution);

  /**
   * Goes on with another step once all that this one sets off has run, unless that cancelled it.
   */
  default Step then(Step next) {
    return execution -> {
      execution.context().agenda().plan(next, execution);
      apply(execution);
    };
  }

  /** Applies this step to another execution, such as the enclosing scope. */
  default Step on(UnaryOperator<Execution> other) {
    return execution -> apply(other.apply(execution));
  }

  /** Puts a decision off until its turn has come. */
  static Step decide(Function<Execution, Step> decision) {
    return execution -> decision.apply(execution).apply(execution);
  }

  /** Send a token along each edge, the first one first. With no edges, the token ends. */
  static Step take(List<Edge> edges) {
    return execution ->
        execution.moveOn(edges.stream().map(execution.state().token::along).toList());
  }

  /** Send a token, which names its edge, in place of the execution's own. */
  static Step send(Token token) {
    return execution -> execution.moveOn(List.of(token));
  }

  /** Send a token, and stay to send more. */
  static Step sendAhead(Token token) {
    return execution -> execution.parent().send(List.of(token));
  }

  /** Offer a task, which the given code describes, and stay until it is complete. */
  static Step offerTask(Consumer<ActiveTask> describe) {
    return execution -> ActiveTask.create(execution, describe);
  }

  /** Start nodes inside the execution, the first one first. */
  static Step start(List<Start> starts) {
    return scope -> {
      List<Execution> children = starts.stream().map(start -> start.prepareIn(scope)).toList();
      scope.context().agenda().planEach(AtomicOperation.ACTIVITY_START, children);
    };
  }

  /** Start a join inside the execution, with one waiting token from each of the edges. */
  static Step join(Node join, List<Edge> edges) {
    return scope -> {
      Token token = Lineage.join(scope, join, edges);
      // It has not waited for the other branches, so it relies on what they have decided.
      scope.contents().journal.sealAllBut(scope.contents().journal.ancestorsOf(token));
      scope.start(join.id(), token);
      scope.context().agenda().unsettle(scope);
    };
  }

  /** Drop one waiting token from each of the edges inside the execution. */
  static Step absorb(List<Edge> edges) {
    return scope -> {
      scope.contents().consume(edges);
      scope.contents().journal.sealAllBut(List.of());
      scope.touch();
      scope.context().agenda().unsettle(scope);
    };
  }

  /** Start an instance of another process, and stay until it has ended. */
  static Step call(ProcessGraph process, @Nullable String businessKey, Map<String, ?> variables) {
    return caller -> {
      Execution called = caller.tree().addCalledInstance(caller, process, businessKey);
      called.write(caller.context().encode(variables));
      caller.context().agenda().plan(AtomicOperation.PROCESS_START, called);
    };
  }

  /** Throw an error, escalation or cancellation. */
  static Step raise(Fault fault) {
    return thrower -> Faults.raise(thrower, fault, null);
  }

  /** Throw an error if anything catches it, and otherwise take another step. */
  static Step raiseOr(Fault fault, Step otherwise) {
    return thrower -> (Faults.deliver(thrower, fault) ? WAIT : otherwise).apply(thrower);
  }

  /** Throw a signal, to every instance or only to the execution's own. */
  static Step signal(String name, boolean local) {
    return thrower ->
        Signals.broadcast(
            thrower.context(), name, Payload.EMPTY, local ? thrower.instance().id() : null);
  }

  /** Send a message, to the one receiver that it correlates with. */
  static Step message(String name) {
    return sender -> Messages.send(sender, name);
  }

  /** What the execution subscribes to has come. */
  static Step fire(Payload payload) {
    return waiting -> Catching.fire(waiting, payload);
  }

  /** End the execution's wait from outside. */
  static Step resume(Payload payload) {
    return waiting -> Catching.resume(waiting, waiting.node().id(), payload);
  }

  /** Cancel the execution, with all that runs in it. */
  static Step cancel(String reason) {
    return execution -> execution.cancel(reason);
  }

  /** Cancel all that runs in the execution, and then complete it. */
  static Step terminate(String reason) {
    return scope -> {
      scope.complete();
      Catching.clear(scope, scope.children(), reason);
    };
  }

  /** Cancel all that runs in the execution, and then start one node there. */
  static Step takeOver(String nodeId, String reason) {
    return scope -> Catching.takeOver(scope, nodeId, reason);
  }
}
