package org.tokenway.store.query;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Job;

/** A job as the API shows it. */
record JobView(
    ExecutionId id,
    ExecutionId instance,
    String getProcessDefinitionId,
    String getActivityId,
    boolean isSuspended,
    Job job)
    implements org.tokenway.api.Job {
  @Override
  public String getId() {
    return id.toString();
  }

  @Override
  public @Nullable String getProcessInstanceId() {
    return id.isRoot() ? null : instance.toString();
  }

  @Override
  public boolean isTimer() {
    return job.continuation() == null;
  }

  @Override
  public Instant getDuedate() {
    return Instant.ofEpochMilli(job.dueTime());
  }

  @Override
  public int getRetries() {
    return job.retries();
  }

  @Override
  public int getFailures() {
    return job.failures();
  }

  @Override
  public @Nullable Instant getLastFailureTime() {
    return job.failure() == null ? null : Instant.ofEpochMilli(job.failure().time());
  }

  @Override
  public @Nullable String getExceptionMessage() {
    return job.failure() == null ? null : job.failure().message();
  }

  @Override
  public String toString() {
    return "Job[" + id + ", " + getActivityId + "]";
  }
}
