package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One run of an activity, event or gateway. */
public interface HistoricActivityInstance {
  /** Returns the id of the execution that ran it. */
  String getId();

  String getActivityId();

  @Nullable String getActivityName();

  /** Returns the name of the element, such as {@code userTask}. */
  String getActivityType();

  String getProcessInstanceId();

  String getProcessDefinitionId();

  @Nullable String getTaskId();

  @Nullable String getAssignee();

  Instant getStartTime();

  @Nullable Instant getEndTime();

  @Nullable Long getDurationInMillis();

  /** Returns why the run was cancelled; null if it goes on or completed. */
  @Nullable String getDeleteReason();
}
