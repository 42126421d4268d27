package org.tokenway.behavior;

import java.util.Collections;
import java.util.List;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;

/** Starts an activity once so many tokens have arrived, on whichever flows. */
public record QuantityJoin(int quantity) implements Join {
  @Override
  public List<Edge> onArrival(Execution scope, Node node) {
    List<Edge> tokens =
        node.incoming().stream()
            .flatMap(edge -> Collections.nCopies(scope.contents().arrivalsOn(edge), edge).stream())
            .toList();
    return tokens.size() < quantity ? List.of() : tokens;
  }
}
