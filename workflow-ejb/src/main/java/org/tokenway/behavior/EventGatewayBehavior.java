package org.tokenway.behavior;

import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/** Waits for the events behind it, and sends the token to the one that happens first. */
public record EventGatewayBehavior() implements ActivityBehavior {
  /** In its memory: the id of the event that has happened. */
  public static final String WINNER = "winner";

  @Override
  public Step enter(Execution execution) {
    return Step.AWAIT_EVENT;
  }

  @Override
  public Step resume(Execution execution, String eventId) {
    execution.remember(WINNER, eventId);
    return Step.COMPLETE;
  }

  @Override
  public Step leave(Execution execution) {
    String winner = execution.recall(WINNER, String.class).orElseThrow();
    return Step.take(
        execution.node().outgoing().stream()
            .filter(edge -> edge.target().equals(winner))
            .limit(1)
            .toList());
  }
}
