package org.tokenway.diagram.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;

/**
 * Places a graph of any size in linear time: cells in rows and columns, and lines in the aisles
 * between them, where they may lie on one another.
 */
final class GridLayout {
  private static final double AISLE = 50;

  private final Graph graph;
  private final Map<Cell, Integer> rows = new HashMap<>();
  private final double[] lefts;
  private final double[] tops;

  private GridLayout(Graph graph) {
    this.graph = graph;
    int[] filled = new int[graph.cells.size()];
    lefts = new double[filled.length + 1];
    tops = new double[filled.length + 1];
    for (Cell cell : graph.cells) {
      int column = graph.column(cell);
      int row = filled[column]++;
      rows.put(cell, row);
      lefts[column + 1] = Math.max(lefts[column + 1], cell.content.width() + AISLE);
      tops[row + 1] = Math.max(tops[row + 1], cell.content.height() + AISLE);
    }
    Arrays.parallelPrefix(lefts, Double::sum);
    Arrays.parallelPrefix(tops, Double::sum);
  }

  /** Sets the place of each cell and the route of each link. */
  static void place(Graph graph) {
    var grid = new GridLayout(graph);
    for (Cell cell : graph.cells) {
      Box box = Box.around(grid.plot(cell).centre(), cell.content.width(), cell.content.height());
      cell.x = box.x();
      cell.y = box.y();
    }
    graph.links.forEach(link -> link.route = grid.route(link));
  }

  /** Returns the space around a cell, up to the middle of each aisle. */
  private Box plot(Cell cell) {
    int column = graph.column(cell);
    int row = requireNonNull(rows.get(cell));
    return Box.between(
        new Point(lefts[column], tops[row]), new Point(lefts[column + 1], tops[row + 1]));
  }

  private List<Point> route(Link link) {
    Box target = plot(link.to.cell());
    double out = plot(link.from.cell()).right();
    List<Point> route = new ArrayList<>(toAisle(link.from, out));
    if (graph.column(link.to.cell()) != graph.column(link.from.cell()) + 1) {
      route.add(new Point(out, target.y()));
      route.add(new Point(target.x(), target.y()));
    }
    route.addAll(Routes.reversed(toAisle(link.to, target.x())));
    return route;
  }

  private List<Point> toAisle(Link.End end, double aisle) {
    Point port = end.port().moved(end.cell().x, end.cell().y);
    double level =
        switch (end.side()) {
          case TOP -> plot(end.cell()).y();
          case BOTTOM -> plot(end.cell()).bottom();
          case LEFT, RIGHT -> port.y();
        };
    return List.of(port, new Point(port.x(), level), new Point(aisle, level));
  }
}
