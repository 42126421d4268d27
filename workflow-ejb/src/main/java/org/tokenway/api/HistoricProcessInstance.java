package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A process instance, running or ended. */
public interface HistoricProcessInstance extends ProcessInstance {
  @Nullable Instant getEndTime();

  @Nullable Long getDurationInMillis();

  /** Returns why the instance was cancelled; null if it is running or completed. */
  @Nullable String getDeleteReason();
}
