package org.tokenway.behavior;

import java.util.List;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Contents;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Step;

/** Waits for a token on each incoming flow, and sends one along each outgoing flow. */
public record ParallelGatewayBehavior() implements ActivityBehavior, Join {
  @Override
  public List<Edge> onArrival(Execution scope, Node node) {
    Contents contents = scope.contents();
    boolean complete =
        contents.arrivals.size() >= node.incoming().size()
            && node.incoming().stream().allMatch(edge -> contents.arrivalsOn(edge) > 0);
    return complete ? node.incoming() : List.of();
  }

  @Override
  public Step enter(Execution execution) {
    return Step.COMPLETE;
  }

  @Override
  public Step leave(Execution execution) {
    return Step.take(execution.node().outgoing());
  }
}
