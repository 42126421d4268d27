package org.tokenway.behavior;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Step;

/**
 * An ad-hoc sub-process: somebody chooses which activities run, and how often, until its completion
 * condition holds or somebody completes it.
 *
 * @param flow the activities that can be chosen, and the joins behind them
 * @param sequential whether only one token may be inside at a time
 * @param completion evaluated whenever something inside has completed
 * @param cancelRemaining whether completing cancels what still runs, rather than waiting for it
 */
public record AdHocBehavior(
    ScopeBehavior flow,
    boolean sequential,
    Predicate<VariableScope> completion,
    boolean cancelRemaining)
    implements ActivityBehavior {
  private static final String CLOSING = "closing";

  /** Returns the behaviour of an execution that is a running ad-hoc sub-process. */
  public static Optional<AdHocBehavior> of(Execution scope) {
    return ForwardingBehavior.find(scope, AdHocBehavior.class)
        .filter(adHoc -> scope.state().phase == Phase.RUNNING && !scope.state().interrupted);
  }

  @Override
  public Step enter(Execution scope) {
    return Step.WAIT;
  }

  /** Returns the nodes that can be started now. */
  public List<String> enabled(Execution scope) {
    boolean busy = sequential && !scope.contents().occupancy.isEmpty();
    return busy || isClosing(scope) ? List.of() : requireNonNull(flow.initial());
  }

  /** Returns the step that ends the sub-process, now or when what runs in it has completed. */
  public Step close(Execution scope) {
    if (cancelRemaining || scope.contents().occupancy.isEmpty()) {
      return Step.terminate("The ad-hoc sub-process has completed");
    }
    scope.remember(CLOSING, true);
    return Step.WAIT;
  }

  @Override
  public Step childEnded(Execution scope, Execution child) {
    return Step.WAIT;
  }

  @Override
  public Step atRest(Execution scope) {
    if (scope.state().interrupted) {
      return flow.atRest(scope);
    }
    return flow.readyJoin(scope).orElseGet(() -> isDone(scope) ? close(scope) : Step.WAIT);
  }

  private boolean isDone(Execution scope) {
    return isClosing(scope) || completion.test(scope);
  }

  /** An activity in an ad-hoc sub-process. Once that is done, the token goes no further. */
  public record Member(ActivityBehavior inner) implements ForwardingBehavior {
    @Override
    public Step leave(Execution execution) {
      Execution scope = execution.parent();
      return of(scope).filter(adHoc -> adHoc.isDone(scope)).isPresent()
          ? Step.take(List.of())
          : inner.leave(execution);
    }
  }

  private static boolean isClosing(Execution scope) {
    return scope.recall(CLOSING, Boolean.class).isPresent();
  }

  @Override
  public List<String> members() {
    return flow.members();
  }
}
