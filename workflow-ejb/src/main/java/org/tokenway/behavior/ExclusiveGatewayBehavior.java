package org.tokenway.behavior;

import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Routing;
import org.tokenway.kernel.Step;

/** Passes each token to the first flow whose condition is true. */
public record ExclusiveGatewayBehavior() implements ActivityBehavior {
  @Override
  public Step enter(Execution execution) {
    return Step.COMPLETE;
  }

  @Override
  public Step leave(Execution execution) {
    return Step.take(Routing.firstTrue(execution));
  }
}
