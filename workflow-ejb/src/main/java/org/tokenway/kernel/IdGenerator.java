package org.tokenway.kernel;

import java.security.SecureRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Makes ids that sort by the time of their making, and differ between nodes, without a database.
 */
public final class IdGenerator {
  private static final int COUNTER_BITS = 16;

  private final AtomicLong last = new AtomicLong();
  private final String node = Long.toString(new SecureRandom().nextLong(1L << 45, 1L << 50), 32);

  public String next() {
    // Not the engine's clock, which a test may move back.
    long now = System.currentTimeMillis() << COUNTER_BITS;
    return Long.toString(last.updateAndGet(previous -> Math.max(previous + 1, now)), 32) + node;
  }
}
