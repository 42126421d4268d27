package org.tokenway.diagram.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;

/** Routes the connections that have no waypoints, and ends every line at its shapes' outlines. */
final class Routes {
  private static final double STUB = 20;

  private final Map<String, Shape> shapes = new HashMap<>();
  private final Map<String, Box> ends = new HashMap<>();
  private final NavigableSet<Double> poolBottoms = new TreeSet<>();
  private final Obstacles obstacles;
  private int messages;

  private Routes(Picture picture) {
    List<Shape> visible = picture.visibleShapes();
    obstacles = new Obstacles(visible.stream().filter(shape -> !shape.isFrame()).toList());
    for (Connection line : picture.connections()) {
      List<Box> segments = line.segments();
      if (!segments.isEmpty()) {
        ends.put(line.id(), Box.around(segments.get(segments.size() / 2).centre(), 0, 0));
      }
    }
    for (Shape shape : visible) {
      shapes.put(shape.id(), shape);
      ends.put(shape.id(), shape.box());
      if (shape.kind() == Shape.Kind.POOL) {
        poolBottoms.add(shape.box().bottom());
      }
    }
  }

  /** Leaves out a connection that has neither waypoints nor two ends that can be seen. */
  static Picture complete(Picture picture) {
    var routes = new Routes(picture);
    return new Picture(
        picture.title(),
        picture.shapes(),
        picture.connections().stream().flatMap(line -> routes.complete(line).stream()).toList());
  }

  private Optional<Connection> complete(Connection line) {
    List<Point> route = simplified(line.waypoints().size() < 2 ? route(line) : line.waypoints());
    if (route.size() < 2) {
      return Optional.empty();
    }
    route = docked(route, shapes.get(line.source()));
    return Optional.of(line.through(reversed(docked(reversed(route), shapes.get(line.target())))));
  }

  private List<Point> route(Connection line) {
    Box source = ends.get(line.source());
    Box target = ends.get(line.target());
    if (source == null || target == null) {
      return List.of();
    }
    Point from = source.centre();
    Point to = target.centre();
    if (source.equals(target)) {
      Point corner = new Point(source.right() + STUB, source.y() - STUB);
      return List.of(
          from, new Point(corner.x(), from.y()), corner, new Point(from.x(), corner.y()), from);
    }
    if (line.kind() != Connection.Kind.MESSAGE || source.overlaps(target)) {
      return List.of(from, to);
    }
    // A message runs up or down, and meets a pool wherever it arrives.
    double shift = to.y() > from.y() ? -6 : 6;
    double start = (isPool(line.source()) ? to : from).x() + shift;
    double end = isPool(line.target()) ? start : to.x() + shift;
    return betweenPools(new Point(start, from.y()), new Point(end, to.y()), source, target);
  }

  /** Looks for a way past the nodes: just clear of each end, and down an aisle in between. */
  private List<Point> betweenPools(Point from, Point to, Box source, Box target) {
    double sign = Math.signum(to.y() - from.y());
    double near = from.y() + sign * (source.height() / 2 + STUB);
    double far = to.y() - sign * (target.height() / 2 + STUB);
    List<Double> aisles = new ArrayList<>(List.of(from.x(), to.x()));
    for (int step = 1; step <= 8; step++) {
      aisles.add(from.x() + step * STUB);
      aisles.add(from.x() - step * STUB);
    }
    List<List<Point>> choices = new ArrayList<>();
    // Messages cross in the gap between two pools, on several levels in turn.
    Double border = poolBottoms.higher(Math.min(from.y(), to.y()));
    double gap = requireNonNullElse(border, near) + 15 + 10 * (messages++ % 4);
    double middle =
        Math.min(near, far) - STUB < gap && gap < Math.max(near, far) + STUB
            ? gap
            : (near + far) / 2;
    choices.add(List.of(from, new Point(from.x(), middle), new Point(to.x(), middle), to));
    for (double x : aisles) {
      choices.add(
          List.of(
              from,
              new Point(from.x(), near),
              new Point(x, near),
              new Point(x, far),
              new Point(to.x(), far),
              to));
    }
    return obstacles.best(choices.stream().map(Routes::simplified).toList(), this::cost);
  }

  private int cost(List<Point> route) {
    return IntStream.range(1, route.size())
        .map(end -> obstacles.cost(Box.between(route.get(end - 1), route.get(end)).grown(4), null))
        .sum();
  }

  private boolean isPool(String id) {
    Shape shape = shapes.get(id);
    return shape != null && shape.kind() == Shape.Kind.POOL;
  }

  /** Moves the start of a route that begins inside a shape to where it leaves the shape. */
  private static List<Point> docked(List<Point> route, @Nullable Shape shape) {
    Point inside = route.get(0);
    Point outside = route.get(1);
    if (shape == null || !shape.covers(inside) || shape.covers(outside)) {
      return route;
    }
    for (int halving = 0; halving < 24; halving++) {
      Point middle = inside.towards(outside, 0.5);
      if (shape.covers(middle)) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    List<Point> docked = new ArrayList<>(route);
    docked.set(0, outside);
    return docked;
  }

  /** Drops points that repeat, or that lie in a level or upright line with their neighbours. */
  static List<Point> simplified(List<Point> route) {
    List<Point> kept = new ArrayList<>();
    for (Point point : route) {
      int last = kept.size() - 1;
      if (last > 0) {
        Box three =
            Box.between(kept.get(last - 1), point).union(Box.between(kept.get(last), point));
        if (Math.min(three.width(), three.height()) < 0.5) {
          kept.remove(last);
        }
      }
      if (kept.isEmpty() || kept.get(kept.size() - 1).distanceTo(point) >= 0.5) {
        kept.add(point);
      }
    }
    return kept;
  }

  static List<Point> reversed(List<Point> route) {
    List<Point> reversed = new ArrayList<>(route);
    Collections.reverse(reversed);
    return reversed;
  }
}
