package org.tokenway.benchmark.wide;

/** Work of one size, on a process of its own. It checks its results. */
public interface Scenario {
  /** Does what is not timed. The database is vacuumed afterwards. */
  void prepare();

  void measure(Stopwatch watch);
}
