package org.tokenway.behavior;

import java.util.Collections;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Routing;
import org.tokenway.kernel.Step;

/** Puts several tokens on each flow that it takes. */
public record QuantityBehavior(ActivityBehavior inner, int quantity) implements ForwardingBehavior {
  @Override
  public Step leave(Execution execution) {
    return Step.take(
        Routing.everyTrue(execution).stream()
            .flatMap(edge -> Collections.nCopies(quantity, edge).stream())
            .toList());
  }
}
