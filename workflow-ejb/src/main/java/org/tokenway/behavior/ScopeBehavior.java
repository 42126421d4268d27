package org.tokenway.behavior;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * A process or sub-process: starts tokens inside, and completes when none is left.
 *
 * @param initial the nodes that get a token, unless an event has chosen a start event; null if the
 *     scope can start by an event only
 * @param joins the nodes inside whose join may be ready only once everything waits
 * @param members all the nodes directly inside
 */
public record ScopeBehavior(
    @Nullable List<String> initial, List<String> joins, List<String> members)
    implements ActivityBehavior {
  @Override
  public Step enter(Execution scope) {
    List<String> nodes =
        scope.recall(Execution.START_EVENT, String.class).map(List::of).orElse(initial);
    if (nodes == null) {
      throw new InvalidArgumentException(
          "Only its start events can start "
              + scope.place()
              + ": it has several, and none is plain");
    }
    return nodes.isEmpty() ? Step.COMPLETE : Step.start(nodes.stream().map(Start::at).toList());
  }

  @Override
  public Step childEnded(Execution scope, Execution child) {
    return scope.contents().isEmpty() ? atRest(scope) : Step.WAIT;
  }

  @Override
  public Step atRest(Execution scope) {
    return readyJoin(scope).orElse(scope.contents().isEmpty() ? Step.COMPLETE : Step.WAIT);
  }

  Optional<Step> readyJoin(Execution scope) {
    return joins.stream()
        .map(scope.graph()::node)
        .map(node -> requireNonNull(node.join()).atRest(scope, node))
        .filter(step -> !step.equals(Step.WAIT))
        .findFirst();
  }

  @Override
  public boolean keepsJournal() {
    return true;
  }
}
