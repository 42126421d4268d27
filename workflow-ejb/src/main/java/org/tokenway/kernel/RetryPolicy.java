package org.tokenway.kernel;

import java.time.Duration;
import java.util.List;

/**
 * How often a job is tried, and how far apart.
 *
 * @param attempts how many attempts it has in all
 * @param delays the pause after each failure; the last one repeats
 */
public record RetryPolicy(int attempts, List<Duration> delays) {
  /** Returns the pause that follows the given failure, counted from 1. */
  public Duration delayAfter(int failures) {
    return delays.get(Math.min(failures, delays.size()) - 1);
  }
}
