package org.tokenway.behavior.net;

import java.util.Comparator;
import java.util.List;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.InclusiveJoin;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Routing;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Token;
import org.tokenway.spi.NodeEvent;

/**
 * A start node, synchronizer or end node: a parallel join, and then a split that gives a dead token
 * to each transition that it does not choose.
 *
 * @param volume what the values of its waiting tokens must add up to
 * @param transitions how many lead to it
 * @param loops those that lead to it
 */
record SynchronizerBehavior(int volume, int transitions, List<Edge> loops, NodeEvents events)
    implements ActivityBehavior, Join {
  @Override
  public List<Edge> onArrival(Execution scope, Node node) {
    // Counting at every arrival would take quadratic time at a wide join.
    if (scope.contents().arrivals.size() < transitions
        && loops.stream().allMatch(loop -> scope.contents().arrivalsOn(loop) == 0)) {
      return List.of();
    }
    List<Edge> filled = InclusiveJoin.filled(scope, node);
    int total =
        filled.stream().mapToInt(edge -> edge.weight() * scope.contents().arrivalsOn(edge)).sum();
    if (total > volume || filled.stream().anyMatch(edge -> scope.contents().arrivalsOn(edge) > 1)) {
      throw new ProcessEngineException(
          "A token does not fit %s in process '%s': its volume is %d, and the waiting tokens have the value %d"
              .formatted(node, scope.graph().key(), volume, total));
    }
    return total == volume ? filled : List.of();
  }

  @Override
  public Step enter(Execution execution) {
    Token first = execution.state().token;
    if (first.edge() == null) {
      // The token that starts the net comes by no edge, and fills the node by itself.
      execution.state().token =
          new Token(null, volume, first.step(), null, true, first.cause(), false);
      events.tell(NodeEvent.Type.ENTERED, execution);
    }
    events.tell(NodeEvent.Type.FIRED, execution);
    return Step.COMPLETE;
  }

  @Override
  public Step leave(Execution execution) {
    events.tell(NodeEvent.Type.LEAVING, execution);
    Token token = execution.state().token;
    List<Edge> outgoing = execution.node().outgoing();
    List<Edge> onward =
        outgoing.stream()
            .filter(edge -> !edge.isLoop())
            .sorted(Comparator.comparing(Edge::isDefault))
            .toList();
    List<Edge> loop =
        token.alive()
            ? Routing.matching(outgoing.stream().filter(Edge::isLoop).toList(), execution, 1)
            : List.of();
    if (!loop.isEmpty()) {
      Step back = Step.send(token.along(loop.get(0), token.step(), token.origin(), true));
      return onward.isEmpty() ? back : events.completedAfter(back, execution);
    }
    return onward.isEmpty()
        ? events.completedAfter(Step.take(List.of()), execution)
        : emit(onward, false, execution);
  }

  /**
   * Sends the tokens one by one, since what one branch does can change the next one's condition.
   */
  private Step emit(List<Edge> onward, boolean anyAlive, Execution execution) {
    Edge edge = onward.get(0);
    Token token = execution.state().token;
    boolean alive =
        token.alive()
            && !(edge.isDefault() && anyAlive)
            && !Routing.matching(List.of(edge), execution, 1).isEmpty();
    Token sent = token.along(edge, token.step() + 1, token.origin(), alive);
    if (onward.size() == 1) {
      return events.completedAfter(Step.send(sent), execution);
    }
    return Step.sendAhead(sent)
        .then(
            Step.decide(
                same -> emit(onward.subList(1, onward.size()), anyAlive || alive, execution)));
  }
}
