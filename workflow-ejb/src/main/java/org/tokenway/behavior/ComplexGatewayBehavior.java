package org.tokenway.behavior;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Routing;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * Fires as soon as its activation condition holds, then absorbs the tokens of the other incoming
 * flows as an inclusive join would wait for them, and only then can fire again.
 *
 * @param activation sees {@code activationCount} and {@code activationCounts}
 * @param resetNode a node that sends the tokens of the second phase, if any flow asks for one
 */
public record ComplexGatewayBehavior(
    Predicate<VariableScope> activation, @Nullable String resetNode)
    implements ActivityBehavior, Join {
  /** The name by which a flow's condition tells the first phase from the second. */
  public static final String WAITING_FOR_START = "waitingForStart";

  /** In a scope's memory, before the id of a gateway that has fired: the flows that it took. */
  public static final String FIRED = "fired ";

  @Override
  public List<Edge> onArrival(Execution scope, Node node) {
    List<Edge> filled = InclusiveJoin.filled(scope, node);
    if (filled.isEmpty()
        || consumed(scope, node).isPresent()
        || !activation.test(counts(scope, node))) {
      return List.of();
    }
    scope.remember(key(node), filled.stream().map(Edge::id).toList());
    // Going back would not undo what it remembers.
    scope.contents().journal.sealAllBut(List.of());
    return filled;
  }

  @Override
  public Step atRest(Execution scope, Node node) {
    List<?> consumed = consumed(scope, node).orElse(null);
    if (consumed == null) {
      List<Edge> joined = onArrival(scope, node);
      return joined.isEmpty() ? Step.WAIT : Step.join(node, joined);
    }
    List<Edge> served =
        node.incoming().stream()
            .filter(edge -> consumed.contains(edge.id()) || scope.contents().arrivalsOn(edge) > 0)
            .toList();
    if (InclusiveJoin.awaitsToken(scope, node, served)) {
      return Step.WAIT;
    }
    scope.remember(key(node), null);
    Step absorb =
        Step.absorb(served.stream().filter(edge -> !consumed.contains(edge.id())).toList());
    return resetNode == null ? absorb : absorb.then(Step.start(List.of(Start.at(resetNode))));
  }

  private static VariableScope counts(Execution scope, Node node) {
    var byFlow = new LinkedHashMap<String, Integer>();
    node.incoming().forEach(edge -> byFlow.put(edge.id(), scope.contents().arrivalsOn(edge)));
    int total = byFlow.values().stream().mapToInt(count -> count).sum();
    return scope.with(
        Map.of("activationCount", total, "activationCounts", byFlow, WAITING_FOR_START, true));
  }

  private static Optional<List<?>> consumed(Execution scope, Node node) {
    return scope.recall(key(node), Object.class).map(flows -> (List<?>) flows);
  }

  private static String key(Node node) {
    return FIRED + node.id();
  }

  @Override
  public Step enter(Execution execution) {
    return Step.COMPLETE;
  }

  @Override
  public Step leave(Execution execution) {
    boolean firstPhase = !execution.node().id().equals(resetNode);
    List<Edge> chosen =
        Routing.matching(
            execution.node().outgoing(),
            execution.with(Map.of(WAITING_FOR_START, firstPhase)),
            Integer.MAX_VALUE);
    return Step.take(firstPhase ? Routing.required(execution, chosen) : chosen);
  }
}
