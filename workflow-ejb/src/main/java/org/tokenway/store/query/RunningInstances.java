package org.tokenway.store.query;

import org.tokenway.api.ProcessInstance;
import org.tokenway.api.ProcessInstanceQuery;
import org.tokenway.store.row.InstanceRow;

/** Finds running process instances. */
final class RunningInstances extends Instances<ProcessInstanceQuery, ProcessInstance>
    implements ProcessInstanceQuery {
  RunningInstances(SqlQueries queries) {
    super(queries);
    where("e.end_time is null");
  }

  @Override
  ProcessInstance result(InstanceRow row, Search search) {
    return row.toView();
  }

  @Override
  public ProcessInstanceQuery active() {
    return where("not e.suspended");
  }

  @Override
  public ProcessInstanceQuery suspended() {
    return where("e.suspended");
  }
}
