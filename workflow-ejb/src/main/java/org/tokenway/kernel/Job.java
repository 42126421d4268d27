package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Work that goes on in a transaction of its own, once it is due.
 *
 * @param continuation the operation that it runs; null for a timer, which fires its catcher
 * @param dueTime when it may run
 * @param failures how often it has failed
 * @param retries how many attempts are left
 * @param failure the latest failure, if any
 */
public record Job(
    @Nullable AtomicOperation continuation,
    long dueTime,
    int failures,
    int retries,
    @Nullable Failure failure) {
  /**
   * Why an attempt failed.
   *
   * @param time when
   * @param message what went wrong
   * @param stackTrace the exception with its causes
   */
  public record Failure(long time, String message, String stackTrace) {}

  /** Tells whether it has used up its attempts, and waits for an operator. */
  public boolean isIncident() {
    return retries == 0;
  }

  /** Returns the job as it is after one more failed attempt. */
  public Job failed(Failure latest, RetryPolicy policy) {
    return new Job(
        continuation,
        latest.time() + policy.delayAfter(failures + 1).toMillis(),
        failures + 1,
        Math.max(0, retries - 1),
        latest);
  }

  /** Returns the job with so many attempts left, and due now if it was waiting for a retry. */
  public Job withRetries(int attempts, long now) {
    return new Job(continuation, failures == 0 ? dueTime : now, failures, attempts, failure);
  }
}
