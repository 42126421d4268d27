package org.tokenway.diagram.layout;

import static java.util.Objects.requireNonNull;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** Stretches of an axis that are in use. Those that touch are merged. */
final class Spans {
  private final NavigableMap<Double, Double> ends = new TreeMap<>();

  void add(double from, double to) {
    double start = from;
    double end = to;
    for (var span = ends.floorEntry(end);
        span != null && span.getValue() >= start;
        span = ends.floorEntry(end)) {
      start = Math.min(start, span.getKey());
      end = Math.max(end, span.getValue());
      ends.remove(span.getKey());
    }
    ends.put(start, end);
  }

  boolean covers(double place) {
    var span = ends.floorEntry(place);
    return span != null && place <= span.getValue();
  }

  /** Returns the end of the span at or before a place. */
  double endOf(double place) {
    return requireNonNull(ends.floorEntry(place)).getValue();
  }

  double length() {
    return ends.entrySet().stream().mapToDouble(span -> span.getValue() - span.getKey()).sum();
  }

  /** Returns where each place in use comes to lie if the spans are pushed together at a start. */
  DoubleUnaryOperator packedAt(double start) {
    NavigableMap<Double, Double> shifts = new TreeMap<>();
    double next = start;
    for (var span : ends.entrySet()) {
      shifts.put(span.getKey(), next - span.getKey());
      next += span.getValue() - span.getKey();
    }
    return place -> place + requireNonNull(shifts.floorEntry(place)).getValue();
  }
}
