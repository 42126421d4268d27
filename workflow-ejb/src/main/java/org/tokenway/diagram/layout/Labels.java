package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/** Gives each label outside a shape its exact box: where the picture says, or at a free place. */
final class Labels {
  private static final double GAP = 5;

  /** Some tools write a label's place relative to its line, or as zeros. */
  private static final double FARTHEST = 100;

  private final Obstacles obstacles;

  private Labels(Picture picture) {
    obstacles = new Obstacles(picture.visibleShapes());
    picture.connections().forEach(obstacles::add);
  }

  static Picture place(Picture picture) {
    var labels = new Labels(picture);
    List<Shape> shapes = labels.place(picture.shapes());
    return new Picture(
        picture.title(), shapes, picture.connections().stream().map(labels::place).toList());
  }

  private List<Shape> place(List<Shape> shapes) {
    List<Shape> placed = new ArrayList<>();
    for (Shape shape : shapes) {
      Box label = null;
      if (shape.kind().hasLabelOutside() && !shape.label().isEmpty()) {
        label =
            choose(
                given(shape.label(), shape.labelBounds(), shape.box()),
                around(shape),
                box -> obstacles.cost(box, null));
      }
      Shape labelled = shape.labelledAt(label);
      placed.add(
          shape.has(Marker.COLLAPSED) ? labelled : labelled.holding(place(shape.children())));
    }
    return placed;
  }

  private Connection place(Connection line) {
    if (line.label().isEmpty()) {
      return line.labelledAt(null);
    }
    // Reaching past its own line keeps a label off a stretch that other lines share.
    ToIntFunction<Box> cost =
        box -> 2 * obstacles.cost(box, null) + obstacles.cost(box.grown(GAP), line);
    Box extent = line.segments().stream().reduce(Box::union).orElseThrow();
    return line.labelledAt(
        choose(given(line.label(), line.labelBounds(), extent), along(line), cost));
  }

  /** The author's place is given up only if something runs through it and another is free. */
  private Box choose(@Nullable Box given, List<Box> others, ToIntFunction<Box> cost) {
    Box chosen = obstacles.best(others, cost);
    if (given != null) {
      chosen =
          obstacles.best(
              List.of(given, chosen), box -> Math.min(1, obstacles.cost(box.grown(-2), null)));
    }
    obstacles.add(chosen);
    return chosen;
  }

  private static @Nullable Box given(String label, @Nullable Box bounds, Box owner) {
    if (bounds == null || !owner.grown(FARTHEST).overlaps(bounds)) {
      return null;
    }
    // The author's font may be narrower: allow a little, and more if the lines would not fit.
    Text text = Text.outside(label, bounds.width() + 2);
    if (text.height() > bounds.height() + 4) {
      text = Text.outside(label, bounds.width() * 1.15 + 4);
    }
    return Box.around(bounds.centre(), text.width(), text.height());
  }

  private static List<Box> around(Shape shape) {
    Text text = Text.outside(shape.label());
    Box box = shape.box();
    Point centre = box.centre();
    Box below =
        new Box(centre.x() - text.width() / 2, box.bottom() + GAP, text.width(), text.height());
    Box above = below.moved(0, -box.height() - text.height() - 2 * GAP);
    Box level = Box.around(centre, text.width(), text.height());
    double aside = text.width() / 2 + GAP + (shape.kind() == Shape.Kind.GATEWAY ? GAP : 0);
    double beside = (box.width() + text.width()) / 2 + GAP;
    boolean gateway = shape.kind() == Shape.Kind.GATEWAY;
    double tuck = gateway ? 2 * GAP : 0;
    return shape.host() != null
        ? List.of(
            below, below.moved(aside, -2), below.moved(-aside, -2), above, level.moved(beside, 0))
        : List.of(
            gateway ? above : below,
            gateway ? below : above,
            above.moved(-aside, tuck),
            below.moved(-aside, -tuck),
            above.moved(aside, tuck),
            below.moved(aside, -tuck),
            level.moved(beside, 0),
            level.moved(-beside, 0));
  }

  /** Lists places on both sides of a line, from its source on: first level parts, then others. */
  private static List<Box> along(Connection line) {
    Text text = Text.outside(line.label());
    List<Box> level = new ArrayList<>();
    List<Box> others = new ArrayList<>();
    List<Point> points = line.waypoints();
    for (int end = 1; end < Math.min(points.size(), 8); end++) {
      Point from = points.get(end - 1);
      Point to = points.get(end);
      boolean isLevel = Math.abs(to.x() - from.x()) > Math.abs(to.y() - from.y());
      double length = Math.max(1, from.distanceTo(to));
      double half =
          (isLevel ? text.width() : text.height()) / 2
              + (end == 1 && line.kind() != Connection.Kind.FLOW ? 4 : 2) * GAP;
      double dx = isLevel ? 0 : text.width() / 2 + GAP - 1;
      double dy = isLevel ? -text.height() / 2 - GAP + 2 : 0;
      for (int step = 0; step < 12 && (step == 0 || 2 * half + step * 16 < length); step++) {
        Point at =
            from.towards(to, Math.min(half + step * 16, step == 0 ? length / 2 : length) / length);
        Box box = Box.around(at, text.width(), text.height());
        Collections.addAll(isLevel ? level : others, box.moved(dx, dy), box.moved(-dx, -dy));
      }
    }
    level.addAll(others);
    return level;
  }
}
