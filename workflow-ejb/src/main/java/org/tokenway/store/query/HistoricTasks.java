package org.tokenway.store.query;

import java.time.Instant;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.store.sql.Clause;

/** Finds user tasks, open and ended. */
final class HistoricTasks extends Tasks<HistoricTaskInstanceQuery, HistoricTaskInstance>
    implements HistoricTaskInstanceQuery {
  HistoricTasks(SqlQueries queries) {
    super(queries, view -> view);
  }

  @Override
  public HistoricTaskInstanceQuery finished() {
    return where("e.end_time is not null");
  }

  @Override
  public HistoricTaskInstanceQuery unfinished() {
    return where("e.end_time is null");
  }

  @Override
  public HistoricTaskInstanceQuery taskCompletedAfter(Instant time) {
    return where("e.end_time > ?", time);
  }

  @Override
  public HistoricTaskInstanceQuery taskCompletedBefore(Instant time) {
    return where("e.end_time < ?", time);
  }

  @Override
  public HistoricTaskInstanceQuery processFinished() {
    return whereInstance(search -> Clause.of("i.end_time is not null"));
  }

  @Override
  public HistoricTaskInstanceQuery processUnfinished() {
    return whereInstance(search -> Clause.of("i.end_time is null"));
  }

  @Override
  public HistoricTaskInstanceQuery orderByHistoricTaskInstanceEndTime() {
    return orderBy("e.end_time");
  }
}
