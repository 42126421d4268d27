package org.tokenway.kernel;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a node continues in a job, and how that job and the node's timers are retried.
 *
 * @param before whether a job starts it
 * @param after whether a job leaves it
 * @param retries null, or giving nothing, for the engine's own policy
 */
public record Async(
    boolean before, boolean after, @Nullable Function<Execution, Optional<RetryPolicy>> retries) {
  public static final Async NONE = new Async(false, false, null);
}
