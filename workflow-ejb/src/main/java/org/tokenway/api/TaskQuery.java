package org.tokenway.api;

/** Finds open user tasks. */
public interface TaskQuery extends TaskFilters<TaskQuery, Task> {
  TaskQuery active();

  TaskQuery suspended();
}
