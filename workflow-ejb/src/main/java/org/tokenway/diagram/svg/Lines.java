package org.tokenway.diagram.svg;

import static org.tokenway.diagram.svg.Canvas.PAPER;
import static org.tokenway.diagram.svg.Canvas.join;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Point;

/**
 * Draws connections. Arrowheads are plain paths, because SVG's markers need ids, which would clash
 * between two diagrams in one page.
 */
final class Lines {
  private static final double BEND = 6;
  private static final String ARROW = "M1 0L10-4V4Z";
  private static final String OPEN_ARROW = "M9-4.5L1 0 9 4.5";

  private final Canvas canvas;
  private final Map<String, List<Connection>> leaving;

  Lines(Canvas canvas, List<Connection> all) {
    this.canvas = canvas;
    leaving = all.stream().collect(Collectors.groupingBy(Connection::source));
  }

  void draw(Connection line, boolean taken) {
    String colour = line.kind().isFlow() ? Canvas.INK : Canvas.FAINT;
    if (taken) {
      colour = States.colourOf(Marks.State.FINISHED);
    }
    canvas.set("stroke", colour, "stroke-width", 1.3);
    List<Point> points = line.waypoints();
    canvas.path(rounded(points));
    if (taken) {
      canvas.set("stroke-width", 3);
    } else if (!line.kind().isFlow()) {
      canvas.set("stroke-dasharray", line.kind() == Connection.Kind.MESSAGE ? "7 5" : "1 4");
    }
    String start = placed(points.get(0), points.get(1));
    String end = placed(points.get(points.size() - 1), points.get(points.size() - 2));
    switch (line.kind()) {
      case DEFAULT_FLOW -> canvas.path("M7 5L13-5", "transform", whereAlone(line).orElse(start));
      case CONDITIONAL_FLOW ->
          canvas.path("M0 0L7-4.5 14 0 7 4.5Z", "transform", start, "fill", PAPER);
      case MESSAGE -> {
        canvas.circle(new Point(3.5, 0), 3.5, "transform", start, "fill", PAPER);
        canvas.path(ARROW, "transform", end, "fill", PAPER);
      }
      case DIRECTED_ASSOCIATION -> canvas.path(OPEN_ARROW, "transform", end);
      case TWO_WAY_ASSOCIATION -> {
        canvas.path(OPEN_ARROW, "transform", start);
        canvas.path(OPEN_ARROW, "transform", end);
      }
      case FLOW, ASSOCIATION -> {}
    }
    if (line.kind().isFlow()) {
      canvas.path(ARROW, "transform", end, "fill", colour);
    }
    canvas.label(line.label(), line.labelBounds());
  }

  /** Finds where a line parts from the others of its source, so that a mark is plainly its own. */
  private Optional<String> whereAlone(Connection line) {
    List<Box> shared =
        leaving.getOrDefault(line.source(), List.of()).stream()
            .filter(other -> !other.equals(line) && other.kind().isFlow())
            .flatMap(other -> other.segments().stream().limit(2))
            .toList();
    List<Point> points = line.waypoints();
    for (int end = 1; end < Math.min(points.size(), 4); end++) {
      Point from = points.get(end - 1);
      Point to = points.get(end);
      double length = from.distanceTo(to);
      for (int along = 0; along < Math.min(length - 16, 800); along += 4) {
        Box mark = Box.around(from.towards(to, (along + 10) / length), 10, 10);
        if (shared.stream().noneMatch(mark::overlaps)) {
          return Optional.of(placed(from.towards(to, along / length), to));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the transformation that puts the origin at an end, with x along the line. */
  private static String placed(Point end, Point next) {
    double angle = Math.toDegrees(Math.atan2(next.y() - end.y(), next.x() - end.x()));
    return join("translate(", end, ") rotate(", angle, ")");
  }

  private static String rounded(List<Point> points) {
    var path = new StringBuilder(join("M", points.get(0)));
    for (int index = 1; index < points.size() - 1; index++) {
      Point bend = points.get(index);
      path.append(
          join(
              "L",
              near(bend, points.get(index - 1)),
              "Q",
              bend,
              near(bend, points.get(index + 1))));
    }
    return path.append(join("L", points.get(points.size() - 1))).toString();
  }

  private static Point near(Point bend, Point neighbour) {
    return bend.towards(neighbour, Math.min(0.5, BEND / bend.distanceTo(neighbour)));
  }
}
