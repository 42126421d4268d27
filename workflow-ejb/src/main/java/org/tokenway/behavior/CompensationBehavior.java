package org.tokenway.behavior;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.LedgerEntry;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * Undoes completed activities: runs their handlers inside itself, one at a time, latest first.
 *
 * @param scopes gives the numbers of the executions whose activities are meant
 * @param only the one node to compensate; null for all
 */
public record CompensationBehavior(Function<Execution, List<Long>> scopes, @Nullable String only)
    implements ActivityBehavior {
  /** In a handler's memory: the number of the execution that it undoes. */
  public static final String COMPENSATES = "compensates";

  /** Compensates what ran inside a completed sub-process or loop that has no handler of its own. */
  public static CompensationBehavior ofContents() {
    return new CompensationBehavior(
        handler -> List.of(handler.recall(COMPENSATES, Long.class).orElseThrow()), null);
  }

  /**
   * Compensates what ran in the scope of a throwing event.
   *
   * @param inEventSubProcess whether the scope around that one is meant too
   */
  public static CompensationBehavior ofScope(boolean inEventSubProcess, @Nullable String only) {
    return new CompensationBehavior(
        thrower -> {
          ExecutionState scope = thrower.parent().state();
          return inEventSubProcess
              ? List.of(
                  scope.id.number(),
                  thrower.parent().recall(COMPENSATES, Long.class).orElse(scope.parent))
              : List.of(scope.id.number());
        },
        only);
  }

  @Override
  public Step enter(Execution execution) {
    for (long scope : scopes.apply(execution)) {
      Optional<LedgerEntry> latest =
          execution
              .ledger()
              .takeLatest(scope, execution, entry -> only == null || only.equals(entry.nodeId()));
      if (latest.isPresent()) {
        return Step.start(List.of(handlerOf(latest.get(), execution.graph())));
      }
    }
    return Step.COMPLETE;
  }

  @Override
  public Step childEnded(Execution execution, Execution handler) {
    return execution.contents().isEmpty() ? enter(execution) : Step.WAIT;
  }

  private static Start handlerOf(LedgerEntry entry, ProcessGraph graph) {
    return new Start(
        requireNonNull(graph.node(entry.nodeId()).compensatedBy()),
        handler -> {
          handler.inherit(entry);
          handler.remember(COMPENSATES, entry.execution());
        });
  }

  @Override
  public boolean hasEffect() {
    return true;
  }
}
