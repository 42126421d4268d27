package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a process instance. In a container it is a CDI event, fired inside the
 * transaction; observe it with {@code during = AFTER_SUCCESS} to wait for the commit.
 */
public interface EngineEvent {
  /** What happened. */
  enum Type {
    PROCESS_STARTED,
    PROCESS_COMPLETED,
    PROCESS_CANCELLED,
    ACTIVITY_STARTED,
    ACTIVITY_COMPLETED,
    ACTIVITY_CANCELLED,
    TASK_CREATED,
    TASK_ASSIGNED,
    TASK_COMPLETED,
    TASK_CANCELLED,
    /** A job has used up its attempts. */
    INCIDENT_CREATED
  }

  Type getType();

  String getEngineName();

  String getProcessInstanceId();

  String getProcessDefinitionId();

  @Nullable String getBusinessKey();

  /** Returns the id of the execution, which for a task event is also the task's. */
  String getExecutionId();

  /** Returns the id of the element: of the process itself for a process event. */
  String getActivityId();

  /** Returns the assignee of the task, if the element is one. */
  @Nullable String getAssignee();

  /** Returns the user on whose call it happened. */
  @Nullable String getUserId();

  Instant getTime();
}
