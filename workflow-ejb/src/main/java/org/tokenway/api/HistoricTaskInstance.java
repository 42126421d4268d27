package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A user task, open or ended. */
public interface HistoricTaskInstance extends TaskInfo, TaskVariables {
  /** Returns the same as {@link #getCreateTime}. */
  default Instant getStartTime() {
    return getCreateTime();
  }

  @Nullable Instant getEndTime();

  @Nullable Long getDurationInMillis();

  /** Returns why the task was cancelled; null if it is open or completed. */
  @Nullable String getDeleteReason();

  /** Returns the absent user for whom the assignee completed the task, as a substitute. */
  @Nullable String getOnBehalfOf();
}
