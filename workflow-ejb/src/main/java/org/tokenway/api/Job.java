package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Work that the engine does by itself once it is due: an async continuation, a timer or a mail. */
public interface Job {
  String getId();

  /**
   * Returns null for a timer start event, a mail or a turn of a batch, which belong to no instance.
   */
  @Nullable String getProcessInstanceId();

  /**
   * For a turn of a {@link Batch} and for mail about a task, returns an id that no definition has.
   */
  String getProcessDefinitionId();

  String getActivityId();

  boolean isTimer();

  Instant getDuedate();

  /** Returns how many attempts are left. At 0 the job is an incident, and waits for an operator. */
  int getRetries();

  /** Returns how many attempts have failed. */
  int getFailures();

  @Nullable Instant getLastFailureTime();

  /** Returns why the latest attempt failed. */
  @Nullable String getExceptionMessage();

  boolean isSuspended();
}
