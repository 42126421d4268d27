package org.tokenway.api;

import java.time.Instant;

/** Finds user tasks, open and ended. */
public interface HistoricTaskInstanceQuery
    extends TaskFilters<HistoricTaskInstanceQuery, HistoricTaskInstance> {
  HistoricTaskInstanceQuery finished();

  HistoricTaskInstanceQuery unfinished();

  HistoricTaskInstanceQuery taskCompletedAfter(Instant time);

  HistoricTaskInstanceQuery taskCompletedBefore(Instant time);

  /** Keeps the tasks of instances that have ended. */
  HistoricTaskInstanceQuery processFinished();

  HistoricTaskInstanceQuery processUnfinished();

  /** Does the same as {@link #orderByTaskCreateTime}. */
  default HistoricTaskInstanceQuery orderByHistoricTaskInstanceStartTime() {
    return orderByTaskCreateTime();
  }

  HistoricTaskInstanceQuery orderByHistoricTaskInstanceEndTime();
}
