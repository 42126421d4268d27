package org.tokenway.kernel;

import java.util.Map;

/**
 * Puts waiting executions at the nodes of another version of their process. No token moves and no
 * listener is told. Whoever asks has made sure that it is safe.
 */
public final class Rebinding {
  private Rebinding() {}

  /**
   * Tells whether the tree is at rest, which it is not for code that one of its tokens has called.
   */
  public static boolean isPossible(Execution execution) {
    return !execution.context().agenda().isAtWorkOn(execution.tree());
  }

  /**
   * Returns a stand-in at a node of another version, which sees the host's variables and is never
   * stored.
   */
  public static Execution preview(Execution host, ProcessGraph version, String nodeId) {
    var state =
        new ExecutionState(
            host.id(),
            Role.ELEMENT,
            host.id().number(),
            host.state().instance,
            version.definitionId(),
            nodeId);
    state.phase = Phase.RUNNING;
    return new Execution(host.tree(), state, version, host);
  }

  public static void move(Execution execution, ProcessGraph version, String nodeId) {
    ExecutionState state = execution.state();
    if (!nodeId.equals(state.nodeId) && state.role == Role.ELEMENT) {
      Map<String, Integer> occupancy = execution.parent().contents().occupancy;
      occupancy.computeIfPresent(state.nodeId, (node, count) -> count == 1 ? null : count - 1);
      occupancy.merge(nodeId, 1, Integer::sum);
    }
    execution.rebind(version, nodeId);
    if (state.role == Role.ELEMENT && state.phase.isActive() && History.isShown(execution)) {
      execution.context().history().reassigned(execution);
    }
  }

  /** Ends the wait of a guard, or of an execution that waits for an event itself. */
  public static void disarm(Execution waiting) {
    if (waiting.state().role == Role.GUARD) {
      waiting.remove();
      waiting.context().agenda().forget(waiting.parent());
    } else {
      waiting.waitFor(null);
    }
  }

  /** Begins to wait for one of a host's catchers, by a guard or else by the host itself. */
  public static void arm(Execution host, int catcher, boolean guarded) {
    if (guarded) {
      Catching.armGuard(host, catcher);
      host.context().agenda().forget(host);
    } else {
      host.state().conditionHeld = false;
      Catching.armAwaited(host);
    }
  }

  /**
   * Evaluates a condition that is waited for. If it has become true, a job makes the event happen.
   */
  public static void reconsider(Execution waiting) {
    if (Subscription.CONDITION.equals(waiting.state().subscription) && Conditions.rises(waiting)) {
      waiting.reschedule(
          new Job(null, waiting.context().now(), 0, waiting.retryPolicy().attempts(), null));
    }
  }
}
