package org.tokenway.behavior;

import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * A node with nothing to do: a plain or manual task, a start or boundary event, an inclusive
 * gateway.
 */
public record PassThroughBehavior() implements ActivityBehavior {
  @Override
  public Step enter(Execution execution) {
    return Step.COMPLETE;
  }
}
