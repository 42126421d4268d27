package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * What has been done at or below an execution, as far as taking it back is concerned.
 *
 * @param tasks how many tasks were completed: 0, 1, or {@link #SEVERAL}
 * @param task the number of the one completed task
 * @param actor who had that task
 * @param claimed whether anybody has taken a task on
 * @param effect whether anything automatic has begun that the engine cannot undo
 * @param branched whether an event has sent a token off without interrupting
 */
public record Work(
    int tasks,
    long task,
    @Nullable String actor,
    boolean claimed,
    boolean effect,
    boolean branched) {
  public static final Work NONE = new Work(0, 0, null, false, false, false);

  /** Counting stops here, so that the scopes above a task soon need no more writing. */
  public static final int SEVERAL = 2;

  public boolean isUntouched() {
    return tasks == 0 && !claimed && !effect;
  }

  Work withTask(long number, @Nullable String by) {
    return tasks == 0
        ? new Work(1, number, by, claimed, effect, branched)
        : new Work(SEVERAL, 0, null, claimed, effect, branched);
  }

  Work withClaim() {
    return new Work(tasks, task, actor, true, effect, branched);
  }

  Work withEffect() {
    return new Work(tasks, task, actor, claimed, true, branched);
  }

  Work withBranch() {
    return new Work(tasks, task, actor, claimed, effect, true);
  }
}
