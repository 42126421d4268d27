package org.tokenway.behavior;

import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * An intermediate catch event or a receive task: waits, unless an event-based gateway has done the
 * waiting for it, or its event has started the instance.
 *
 * @param isTriggerable true for a receive task
 */
public record CatchBehavior(boolean isTriggerable) implements ActivityBehavior {
  @Override
  public Step enter(Execution execution) {
    String origin = execution.state().token.origin();
    boolean caught =
        origin == null
            ? execution
                .parent()
                .recall(Execution.START_EVENT, String.class)
                .filter(execution.node().id()::equals)
                .isPresent()
            : execution.graph().node(origin).behavior() instanceof EventGatewayBehavior;
    return caught ? Step.COMPLETE : Step.AWAIT_EVENT;
  }
}
