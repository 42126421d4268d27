package org.tokenway.store.row;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricDetail;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Variable;

/** One thing that a trail row records. */
public sealed interface TrailEntry {
  /** An activity as it was: open if it has no end time. */
  record Activity(
      long execution,
      long startOrder,
      String nodeId,
      @Nullable String name,
      String type,
      boolean hasTask,
      @Nullable String assignee,
      long startTime,
      @Nullable Long endTime,
      @Nullable String cancelReason)
      implements TrailEntry {}

  /**
   * A flow, a change of a variable, or an operation.
   *
   * @param value for a variable that was set to a small value
   * @param activityId for an operation on an activity
   * @param activityName the name of that activity or its task
   */
  record Detail(
      HistoricDetail.Kind kind,
      long execution,
      long time,
      String name,
      @Nullable Variable value,
      @Nullable String activityId,
      @Nullable String activityName,
      @Nullable Operation operation)
      implements TrailEntry {}
}
