package org.tokenway.behavior;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;
import org.tokenway.model.FlowNode;
import org.tokenway.spi.ElementBehavior;
import org.tokenway.spi.ElementBehavior.Outcome;

/** Runs a node by a behaviour that the application has registered. */
public record ApplicationBehavior<E extends FlowNode>(
    E element, ElementBehavior<? super E> behavior) implements ActivityBehavior {

  @Override
  public Step enter(Execution execution) {
    return ask(execution, () -> behavior.execute(element, execution));
  }

  @Override
  public Step resume(Execution execution, String eventId) {
    return ask(execution, () -> behavior.triggered(element, execution));
  }

  @Override
  public boolean isTriggerable() {
    return true;
  }

  private static Step ask(Execution execution, Callable<Outcome> code) {
    var outcome = new AtomicReference<Outcome>();
    execution.call(
        () ->
            outcome.set(
                requireNonNull(
                    code.call(),
                    () -> "The behaviour of " + execution.place() + " returned null")));
    return outcome.get() == Outcome.WAIT ? Step.WAIT : Step.COMPLETE;
  }
}
