package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * A call, as the audit trail records it beside the user and the time.
 *
 * @param name what was asked for
 * @param argument with what, such as the user to whom a task goes
 * @param reason why, in the caller's words
 * @param onBehalfOf the absent user for whom a substitute acted
 */
public record Operation(
    String name, @Nullable String argument, @Nullable String reason, @Nullable String onBehalfOf) {
  /** The name of a failed attempt at a job. Its argument, the cause, is for administrators. */
  public static final String JOB_FAILED = "jobFailed";
}
