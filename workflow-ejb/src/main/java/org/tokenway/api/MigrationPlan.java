package org.tokenway.api;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Describes how running instances move from one version of a process to another. An element goes to
 * the one with the same id, unless it is mapped. Each instance moves whole, with its tasks,
 * variables and history, and only if it can still finish afterwards.
 */
public interface MigrationPlan {
  /** Sends what waits at an element to one with another id. */
  MigrationPlan mapActivity(String sourceActivityId, String targetActivityId);

  /** Moves only these instances. The default is all that run when the batch starts. */
  MigrationPlan processInstanceIds(Collection<String> processInstanceIds);

  /**
   * Returns the elements of the source at which instances can wait, and which have no counterpart
   * of the same id, each with the elements of the target that it can be mapped to.
   */
  Map<StepTarget, List<StepTarget>> getUnmatchedActivities();

  /** Starts a batch that finds which instances could not move, and why. It changes none. */
  Batch dryRun();

  /** Starts a batch that moves the instances. The audit trail of each keeps the reason. */
  Batch start(String reason);

  /** Moves one instance now, in the caller's transaction, or refuses with nothing changed. */
  void migrate(String processInstanceId, String reason);
}
