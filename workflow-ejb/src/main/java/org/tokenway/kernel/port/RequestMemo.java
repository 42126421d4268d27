package org.tokenway.kernel.port;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * What one HTTP request has read of stored groups and substitutes, so that a page which makes ten
 * calls asks once. It forgets after a second, and for good once the request changes any of that.
 */
public final class RequestMemo {
  private static final long LIFE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Map<Object, Object> known = new HashMap<>();
  private long since = System.nanoTime();
  private boolean off;

  /** Returns one that remembers nothing, for calls outside a request. */
  public static RequestMemo none() {
    var memo = new RequestMemo();
    memo.switchOff();
    return memo;
  }

  /** The change may yet be rolled back, so what is read after it cannot be kept either. */
  public void switchOff() {
    off = true;
  }

  @SuppressWarnings("unchecked") // A question always has the same kind of answer.
  public <T> T answer(List<Object> question, Supplier<T> lookUp) {
    if (off) {
      return lookUp.get();
    } else if (System.nanoTime() - since > LIFE_NANOS) {
      known.clear();
      since = System.nanoTime();
    }
    return (T) known.computeIfAbsent(question, unknown -> lookUp.get());
  }
}
