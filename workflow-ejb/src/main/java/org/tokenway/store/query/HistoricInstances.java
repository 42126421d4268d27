package org.tokenway.store.query;

import java.time.Instant;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.store.row.InstanceRow;

/** Finds process instances, running and ended. */
final class HistoricInstances
    extends Instances<HistoricProcessInstanceQuery, HistoricProcessInstance>
    implements HistoricProcessInstanceQuery {
  HistoricInstances(SqlQueries queries) {
    super(queries);
  }

  @Override
  HistoricProcessInstance result(InstanceRow row, Search search) {
    return row.toView();
  }

  @Override
  public HistoricProcessInstanceQuery finished() {
    return where("e.end_time is not null");
  }

  @Override
  public HistoricProcessInstanceQuery unfinished() {
    return where("e.end_time is null");
  }

  @Override
  public HistoricProcessInstanceQuery finishedAfter(Instant time) {
    return where("e.end_time > ?", time);
  }

  @Override
  public HistoricProcessInstanceQuery finishedBefore(Instant time) {
    return where("e.end_time < ?", time);
  }

  @Override
  public HistoricProcessInstanceQuery deleted() {
    return where("e.cancel_reason is not null");
  }

  @Override
  public HistoricProcessInstanceQuery notDeleted() {
    return where("e.cancel_reason is null");
  }

  @Override
  public HistoricProcessInstanceQuery orderByProcessInstanceDuration() {
    return orderBy("e.end_time - e.start_time");
  }

  @Override
  public HistoricProcessInstanceQuery orderByProcessInstanceEndTime() {
    return orderBy("e.end_time");
  }
}
