package org.tokenway.benchmark.workload;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends the run if an engine's answer is wrong. */
public final class Check {
  private Check() {}

  public static void equal(String what, long expected, long actual) {
    that(expected == actual, what, expected, actual);
  }

  public static void same(String what, Object expected, @Nullable Object actual) {
    that(expected.equals(actual), what, expected, actual);
  }

  /** Returns the one element of a list. */
  public static <T> T only(String what, List<T> found) {
    equal(what, 1, found.size());
    return found.get(0);
  }

  private static void that(boolean holds, String what, Object expected, @Nullable Object actual) {
    if (!holds) {
      throw new IllegalStateException(what + ": expected " + expected + ", got " + actual);
    }
  }
}
