package org.tokenway.kernel;

/** Tells the executions that an instance waits for from its scopes and its watching events. */
public final class Holdups {
  private Holdups() {}

  /** Tells whether an execution waits for a boundary event, or an event sub-process's start. */
  public static boolean isAside(ExecutionState state, Node node) {
    return state.role == Role.GUARD
        && ("boundaryEvent".equals(node.type()) || "startEvent".equals(node.type()));
  }

  /** Tells whether an execution that has no open task waits for anything outside its instance. */
  public static boolean holdsUp(Execution execution) {
    ExecutionState state = execution.state();
    Node node = execution.node();
    if (state.job != null && (state.job.failure() != null || state.job.isIncident())) {
      return true;
    } else if (state.job != null || state.subscription != null) {
      return !isAside(state, node);
    }
    return state.contents.isEmpty()
        && (node.behavior().awaitsTrigger(execution)
            || node.catchers().stream()
                .noneMatch(catcher -> catcher.position() == Catcher.Position.AWAITED));
  }
}
