package org.tokenway.diagram.picture;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line between two shapes, or from a shape to another connection.
 *
 * @param label empty if there is none
 * @param waypoints the ends and bends, or none to have it routed. An end that lies inside its shape
 *     is cut back to the outline, so the shape's centre will do.
 * @param labelBounds the place of the label, or null to have one found
 */
public record Connection(
    String id,
    Kind kind,
    String source,
    String target,
    String label,
    List<Point> waypoints,
    @Nullable Box labelBounds) {

  /** The stroke of a line, and what its ends look like. */
  public enum Kind {
    FLOW,
    DEFAULT_FLOW,
    CONDITIONAL_FLOW,
    MESSAGE,
    ASSOCIATION,
    DIRECTED_ASSOCIATION,
    TWO_WAY_ASSOCIATION;

    public boolean isFlow() {
      return this == FLOW || this == DEFAULT_FLOW || this == CONDITIONAL_FLOW;
    }
  }

  public Connection {
    label = Text.clean(label);
    waypoints = List.copyOf(waypoints);
  }

  public static Connection of(
      String id, Kind kind, String source, String target, @Nullable String label) {
    return new Connection(id, kind, source, target, requireNonNullElse(label, ""), List.of(), null);
  }

  public Connection through(List<Point> waypoints) {
    return new Connection(id, kind, source, target, label, waypoints, labelBounds);
  }

  public Connection labelledAt(@Nullable Box labelBounds) {
    return new Connection(id, kind, source, target, label, waypoints, labelBounds);
  }

  /** Returns the box around each straight part. */
  public List<Box> segments() {
    return IntStream.range(1, waypoints.size())
        .mapToObj(end -> Box.between(waypoints.get(end - 1), waypoints.get(end)))
        .toList();
  }
}
