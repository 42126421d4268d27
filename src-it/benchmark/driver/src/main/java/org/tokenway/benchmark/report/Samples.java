package org.tokenway.benchmark.report;

import java.util.ArrayList;
import java.util.List;

/** The figures of one cell, one for each round. */
public final class Samples {
  private final List<Double> values = new ArrayList<>();
  private boolean cutShort;

  public void add(double value) {
    values.add(value);
  }

  /** Adds a time after which the work was given up. */
  public void addAtLeast(double value) {
    add(value);
    cutShort = true;
  }

  public double median() {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Returns the median of each round's ratio, which noise that lasts a round does not move. */
  public double ratioTo(Samples other) {
    Samples ratios = new Samples();
    for (int round = 0; round < Math.min(values.size(), other.values.size()); round++) {
      ratios.add(values.get(round) / other.values.get(round));
    }
    return ratios.median();
  }

  boolean isCutShort() {
    return cutShort;
  }

  List<Double> values() {
    return values;
  }

  String text() {
    return (cutShort ? "more than " : "") + Markdown.number(median());
  }
}
