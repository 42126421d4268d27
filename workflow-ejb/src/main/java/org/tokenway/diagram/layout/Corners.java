package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;

/**
 * Lets a branch leave or join a gateway or event at its top or bottom, as people draw it, wherever
 * the way is free. The way back of a loop loses its steps likewise.
 */
final class Corners {
  private static final double CLEARANCE = 10;

  private Corners() {}

  static void use(List<Cell> cells, List<Link> links) {
    for (Link link : links) {
      link.route = shortened(link, link.from, link.route, cells, links);
    }
    for (Link link : links) {
      link.route =
          Routes.reversed(shortened(link, link.to, Routes.reversed(link.route), cells, links));
    }
  }

  /**
   * Makes a route that starts with a step run straight up or down to the level that it steps to.
   */
  private static List<Point> shortened(
      Link link, Link.End end, List<Point> route, List<Cell> cells, List<Link> links) {
    boolean level = end.side() == Link.Side.LEFT || end.side() == Link.Side.RIGHT;
    int turn = level ? 2 : 3;
    if ((level
            ? end.shape().kind().isActivity() || !link.connection.kind().isFlow()
            : end.cell().hasGuests())
        || route.size() < turn + 2
        || link.isSelfLoop()) {
      return route;
    }
    Point corner = new Point(route.get(0).x(), route.get(turn).y());
    Box down = Box.between(route.get(0), corner);
    Box across = Box.between(corner, route.get(turn));
    boolean free =
        down.height() >= end.shape().box().height() / 2 + CLEARANCE
            && cells.stream()
                .filter(cell -> !cell.equals(end.cell()))
                .noneMatch(cell -> cell.box().overlaps(down) || cell.box().overlaps(across))
            && links.stream()
                .filter(other -> !other.equals(link) && !mayShare(link, other, end))
                .flatMap(other -> other.routed().segments().stream())
                .noneMatch(line -> runsAlong(line, down) || runsAlong(line, across));
    if (!free) {
      return route;
    }
    List<Point> shorter = new ArrayList<>(List.of(route.get(0), corner));
    shorter.addAll(route.subList(turn + 1, route.size()));
    return Routes.simplified(shorter);
  }

  /** Branches may share a line if they all leave, or all join. */
  private static boolean mayShare(Link link, Link other, Link.End end) {
    return end.equals(end.equals(link.from) ? other.from : other.to);
  }

  private static boolean runsAlong(Box line, Box other) {
    return line.width() > line.height()
        ? other.width() > other.height()
            && new Box(line.x(), line.y() - CLEARANCE, line.width(), 2 * CLEARANCE).overlaps(other)
        : other.width() <= other.height()
            && new Box(line.x() - CLEARANCE, line.y(), 2 * CLEARANCE, line.height())
                .overlaps(other);
  }
}
