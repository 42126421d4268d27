package org.tokenway.kernel;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Keeps each execution's {@link Work} and each scope's {@link Journal} up to date. */
final class Lineage {
  private Lineage() {}

  /**
   * Changes the work of an execution and of those above it, as far up as that makes a difference.
   */
  static void note(Execution from, UnaryOperator<Work> change) {
    for (Execution scope = from; scope != null; scope = scope.parentOrCaller()) {
      Work changed = change.apply(scope.state().work);
      if (changed.equals(scope.state().work)) {
        return;
      }
      scope.state().work = changed;
      scope.touch();
    }
  }

  /**
   * Enters a node that has ended, if that matters to going back, and returns its token as it is
   * now.
   */
  static Token ended(Execution execution) {
    ExecutionState state = execution.state();
    Execution scope = execution.parent();
    Contents contents = scope.contents();
    // One entry does for automatic work in a row, and none is needed before the first step.
    boolean matters =
        state.work.tasks() > 0
            || (state.work.effect()
                && !state.token.aside()
                && state.token.cause() > 0
                && contents
                    .journal
                    .entry(state.token.cause())
                    .filter(cause -> !cause.isStep() && cause.work().effect())
                    .isEmpty());
    if (!matters || !scope.node().behavior().keepsJournal()) {
      return state.token;
    }
    boolean alone =
        state.work.tasks() > 0
            && contents.arrivals.isEmpty()
            && contents.occupancy.equals(Map.of(state.nodeId, 1));
    Journal.Reach reach =
        alone
            ? Journal.Reach.ALONE
            : state.work.branched() ? Journal.Reach.SEALED : Journal.Reach.OPEN;
    return enter(scope, state.nodeId, List.of(state.token), state.work, reach);
  }

  /** Returns the token that a boundary event sends off. */
  static Token leftByEvent(Execution host, boolean interrupting) {
    if (interrupting) {
      note(host, Work::withEffect);
      return ended(host).beside();
    }
    host.state().work = host.state().work.withBranch();
    host.touch();
    return host.state().token.sentAside();
  }

  /** Takes one waiting token from each of the edges, and returns the token that starts the join. */
  static Token join(Execution scope, Node join, List<Edge> edges) {
    List<Token> taken = scope.contents().consume(edges);
    scope.touch();
    boolean matters = taken.size() > 1 && taken.stream().anyMatch(token -> token.cause() > 0);
    return matters
        ? enter(scope, join.id(), taken, Work.NONE, Journal.Reach.OPEN)
        : Token.merge(taken);
  }

  private static Token enter(
      Execution scope, String nodeId, List<Token> inputs, Work work, Journal.Reach reach) {
    long number = scope.tree().nextId().number();
    scope.contents().journal.add(new Journal.Entry(number, nodeId, inputs, work, reach));
    scope.touch();
    return Token.merge(inputs).causedBy(number);
  }
}
