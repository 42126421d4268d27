package org.tokenway.kernel;

import java.time.Instant;

/** What an execution waits for, on behalf of a catcher. */
public sealed interface Wait permits Subscription, Wait.Until {
  /**
   * A wait for a time, which the kernel makes a job.
   *
   * @param time when the timer is due
   */
  record Until(Instant time) implements Wait {}
}
