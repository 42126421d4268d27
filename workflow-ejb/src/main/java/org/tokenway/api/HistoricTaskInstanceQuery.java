package org.tokenway.api;

import java.time.Instant;

/** Finds user tasks, open and ended. */
public interface HistoricTaskInstanceQuery
    extends TaskFilters<HistoricTaskInstanceQuery, HistoricTaskInstance> {
  HistoricTaskInstanceQuery finished();

  HistoricTaskInstanceQuery unfinished();

  HistoricTaskInstanceQuery taskCompletedAfter(Instant time);

  HistoricTaskInstanceQuery taskCompletedBefore(Instant time);

  HistoricTaskInstanceQuery orderByHistoricTaskInstanceEndTime();
}
