package org.tokenway.store.query;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.Task;
import org.tokenway.api.TaskQuery;

/** Finds open user tasks. */
final class OpenTasks extends Tasks<TaskQuery, Task> implements TaskQuery {
  OpenTasks(SqlQueries queries) {
    super(queries, view -> view);
    where("e.end_time is null");
  }

  @Override
  public TaskQuery processVariableValueEquals(String name, @Nullable Object value) {
    return whereRunningInstanceHas(name, value);
  }

  @Override
  public TaskQuery active() {
    return where("not e.suspended");
  }

  @Override
  public TaskQuery suspended() {
    return where("e.suspended");
  }
}
