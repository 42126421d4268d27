package org.tokenway.benchmark.wide;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Times the parts of a scenario. Past its cap it begins no further call, but interrupts none. */
public final class Stopwatch {
  /**
   * A time that was taken.
   *
   * @param cutShort whether work was left when the cap was reached
   */
  public record Lap(String label, double millis, boolean cutShort) implements Serializable {}

  private final Duration cap;
  private final List<Lap> laps = new ArrayList<>();

  public Stopwatch(Duration cap) {
    this.cap = cap;
  }

  public List<Lap> laps() {
    return laps;
  }

  void note(String label, double millis) {
    laps.add(new Lap(label, millis, false));
  }

  void once(String label, Runnable work) {
    total(label, List.of(work), Runnable::run);
  }

  /** Times work on all items together, and tells whether all were done. */
  <T> boolean total(String label, List<T> items, Consumer<T> work) {
    double[] millis = time(items.size(), number -> work.accept(items.get(number)));
    boolean done = millis.length == items.size();
    laps.add(new Lap(label, Arrays.stream(millis).sum(), !done));
    return done;
  }

  /** Notes the median of several calls, and returns how many were made. */
  int median(String label, int calls, IntConsumer call) {
    double[] millis = time(calls, call);
    Arrays.sort(millis);
    note(label, millis[millis.length / 2]);
    return millis.length;
  }

  private double[] time(int calls, IntConsumer call) {
    double[] millis = new double[calls];
    long end = System.nanoTime() + cap.toNanos();
    int made = 0;
    for (; made < calls && System.nanoTime() < end; made++) {
      long start = System.nanoTime();
      call.accept(made);
      millis[made] = (System.nanoTime() - start) / 1e6;
    }
    return Arrays.copyOf(millis, made);
  }
}
