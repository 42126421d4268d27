package org.tokenway.behavior;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Step;

/**
 * The specification's inclusive join. It waits for a token only if that token can reach an empty
 * incoming flow, and cannot reach one that is filled.
 */
public record InclusiveJoin() implements Join {
  @Override
  public List<Edge> onArrival(Execution scope, Node node) {
    return new ParallelGatewayBehavior().onArrival(scope, node);
  }

  @Override
  public Step atRest(Execution scope, Node node) {
    List<Edge> filled = filled(scope, node);
    return filled.isEmpty() || awaitsToken(scope, node, filled)
        ? Step.WAIT
        : Step.join(node, filled);
  }

  /** Returns the incoming edges on which a token waits. */
  public static List<Edge> filled(Execution scope, Node join) {
    return join.incoming().stream().filter(edge -> scope.contents().arrivalsOn(edge) > 0).toList();
  }

  static boolean awaitsToken(Execution scope, Node join, List<Edge> filled) {
    Set<String> filledIds = filled.stream().map(Edge::id).collect(Collectors.toSet());
    Stream<String> atOtherJoins =
        scope.contents().arrivals.values().stream()
            .map(tokens -> scope.graph().targetOf(tokens.element()))
            .filter(nodeId -> !nodeId.equals(join.id()));
    return Stream.concat(scope.contents().occupancy.keySet().stream(), atOtherJoins)
        .anyMatch(position -> reachesOnlyEmptyFlows(scope.graph(), position, join, filledIds));
  }

  /** Follows flows and boundary events from a position, but never through the join. */
  private static boolean reachesOnlyEmptyFlows(
      ProcessGraph graph, String position, Node join, Set<String> filled) {
    boolean reachesEmpty = false;
    var seen = new HashSet<>(Set.of(position));
    var ahead = new ArrayDeque<>(seen);
    while (!ahead.isEmpty()) {
      Node node = graph.node(ahead.remove());
      for (Edge edge : node.outgoing()) {
        if (filled.contains(edge.id())) {
          return false;
        } else if (edge.target().equals(join.id())) {
          reachesEmpty = true;
        } else if (seen.add(edge.target())) {
          ahead.add(edge.target());
        }
      }
      for (Catcher catcher : node.catchers()) {
        if (catcher.position() == Catcher.Position.BOUNDARY && seen.add(catcher.handlerId())) {
          ahead.add(catcher.handlerId());
        }
      }
    }
    return reachesEmpty;
  }
}
