package org.tokenway.store.row;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.AtomicOperation;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Holdups;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.Subscription;

/** An execution that is neither an instance nor an open task, with its subscription or job. */
@Table(name = "tw_element")
public class ElementRow extends ExecutionRow {
  @Column(name = "event_kind")
  @Nullable String eventKind;

  @Column(name = "event_name")
  @Nullable String eventName;

  @Column(name = "job_operation")
  @Nullable String jobOperation;

  @Column(name = "due_time")
  @Nullable Long dueTime;

  @Column(name = "ready_time")
  @Nullable Long readyTime;

  @Column(name = "failures")
  int failures;

  @Column(name = "retries")
  int retries;

  @Column(name = "failure_time")
  @Nullable Long failureTime;

  @Column(name = "failure")
  @Nullable String failure;

  @Column(name = "stack_trace")
  @Nullable String stackTrace;

  @Column(name = "wait_time")
  @Nullable Long waitTime;

  /** Returns since when the execution has held up its instance, if it does. */
  public @Nullable Long waitTime() {
    return waitTime;
  }

  public @Nullable Job toJob() {
    if (dueTime == null) {
      return null;
    }
    return new Job(
        jobOperation == null ? null : AtomicOperation.valueOf(jobOperation),
        dueTime,
        failures,
        retries,
        failureTime == null
            ? null
            : new Job.Failure(failureTime, requireNonNull(failure), requireNonNull(stackTrace)));
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public ExecutionState toState() {
    ExecutionState unpacked = super.toState();
    unpacked.job = toJob();
    if (eventKind != null) {
      unpacked.subscription =
          new Subscription(Subscription.Kind.valueOf(eventKind), requireNonNull(eventName));
    }
    return unpacked;
  }

  @Override
  public void copyFrom(Execution execution) {
    super.copyFrom(execution);
    waitTime =
        Holdups.holdsUp(execution) ? requireNonNullElse(waitTime, execution.context().now()) : null;
    Subscription subscription = execution.state().subscription;
    eventKind = subscription == null ? null : subscription.kind().name();
    eventName = subscription == null ? null : subscription.name();

    Job job = execution.state().job;
    AtomicOperation operation = job == null ? null : job.continuation();
    jobOperation = operation == null ? null : operation.name();
    dueTime = job == null ? null : job.dueTime();
    readyTime = job == null || job.isIncident() || suspended ? null : dueTime;
    failures = job == null ? 0 : job.failures();
    retries = job == null ? 0 : job.retries();

    Job.Failure latest = job == null ? null : job.failure();
    failureTime = latest == null ? null : latest.time();
    failure = latest == null ? null : latest.message();
    stackTrace = latest == null ? null : latest.stackTrace();
  }
}
