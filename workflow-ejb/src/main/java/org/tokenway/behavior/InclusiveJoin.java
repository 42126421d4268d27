package org.tokenway.behavior;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Contents;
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
    return positions(scope.graph(), scope.contents(), join)
        .map(position -> entrances(scope.graph(), position, join))
        .anyMatch(reached -> !reached.isEmpty() && Collections.disjoint(reached, filledIds));
  }

  /** Tells whether any token in a scope can come to the join by an edge. */
  public static boolean canStillFill(ProcessGraph graph, Contents contents, Node join, Edge edge) {
    return positions(graph, contents, join)
        .anyMatch(position -> entrances(graph, position, join).contains(edge.id()));
  }

  private static Stream<String> positions(ProcessGraph graph, Contents contents, Node join) {
    Stream<String> atOtherJoins =
        contents.arrivals.values().stream()
            .map(tokens -> graph.targetOf(tokens.element()))
            .filter(nodeId -> !nodeId.equals(join.id()));
    return Stream.concat(contents.occupancy.keySet().stream(), atOtherJoins);
  }

  /** Returns the join's flows that flows and boundary events lead to, never through the join. */
  private static Set<String> entrances(ProcessGraph graph, String position, Node join) {
    var reached = new HashSet<String>();
    var seen = new HashSet<>(Set.of(position));
    var ahead = new ArrayDeque<>(seen);
    while (!ahead.isEmpty()) {
      Node node = graph.node(ahead.remove());
      for (Edge edge : node.outgoing()) {
        if (edge.target().equals(join.id())) {
          reached.add(edge.id());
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
    return reached;
  }
}
