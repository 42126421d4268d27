package org.tokenway.api;

/** An open user task, as it was when it was read. */
public interface Task extends TaskInfo, TaskVariables {
  boolean isSuspended();
}
