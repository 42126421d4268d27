package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/**
 * Sorts a finished layout into lanes, which ELK does not know. Each lane takes its own cells and
 * lines from that layout and closes the empty rows, so nothing comes to overlap. A line changes
 * lanes between two columns, where no cell stands.
 */
final class Lanes {
  private static final double MARGIN = 18;

  private final List<Shape> lanes;
  private final List<Shape> innermost = new ArrayList<>();
  private final List<Shape> nodes = new ArrayList<>();
  private final Map<String, Integer> laneOf = new HashMap<>();
  private final Spans columns = new Spans();
  private final Map<Double, Integer> crossingsAfter = new HashMap<>();
  private final double[] tops;
  private int depth;

  /** Takes the children of a container, which are lanes or nodes or both. */
  Lanes(List<Shape> shapes) {
    lanes = lanesAmong(shapes);
    collect(shapes, 0);
    tops = new double[innermost.size() + 1];
  }

  private static List<Shape> lanesAmong(List<Shape> shapes) {
    return shapes.stream().filter(shape -> shape.kind() == Shape.Kind.LANE).toList();
  }

  private void collect(List<Shape> shapes, int level) {
    depth = Math.max(depth, level);
    for (Shape shape : shapes) {
      if (shape.kind() != Shape.Kind.LANE) {
        nodes.add(shape);
        continue;
      }
      if (lanesAmong(shape.children()).isEmpty()) {
        shape.children().forEach(node -> laneOf.put(node.id(), innermost.size()));
        innermost.add(shape);
      }
      collect(shape.children(), level + 1);
    }
  }

  boolean exist() {
    return !lanes.isEmpty();
  }

  /** Returns the nodes, in a lane or not. */
  List<Shape> nodes() {
    return nodes;
  }

  /** Moves cells and routes into their lanes. A node with no lane joins a neighbour's. */
  void sort(List<Cell> cells, List<Link> links) {
    for (Link link : links) {
      String from = link.from.cell().shape().id();
      String to = link.to.cell().shape().id();
      laneOf.computeIfAbsent(to, id -> laneOf.get(from));
      laneOf.computeIfAbsent(from, id -> laneOf.get(to));
    }
    List<Spans> rows = innermost.stream().map(lane -> new Spans()).toList();
    for (Cell cell : cells) {
      cell.lane = laneOf.getOrDefault(cell.shape().id(), 0);
      columns.add(cell.x, cell.box().right());
      rows.get(cell.lane).add(cell.y - MARGIN, cell.box().bottom() + MARGIN);
    }
    List<Bend> bends = new ArrayList<>();
    for (Link link : links) {
      int change = changeOfLane(link);
      double above = MARGIN + Text.outside(link.connection.label()).height();
      for (int index = 0; index < link.route.size(); index++) {
        int lane = (index < change ? link.from : link.to).cell().lane;
        double y = link.route.get(index).y();
        rows.get(lane).add(y - above, y + MARGIN);
        bends.add(new Bend(link.route, index, lane));
      }
    }
    List<DoubleUnaryOperator> moves = new ArrayList<>();
    for (int lane = 0; lane < rows.size(); lane++) {
      double used = rows.get(lane).length();
      double height = Math.max(used, Arrangement.heightOfBand(innermost.get(lane)));
      moves.add(rows.get(lane).packedAt(tops[lane] + (height - used) / 2));
      tops[lane + 1] = tops[lane] + height;
    }
    cells.forEach(cell -> cell.y = moves.get(cell.lane).applyAsDouble(cell.y));
    for (Bend bend : bends) {
      Point at = bend.route.get(bend.index);
      bend.route.set(bend.index, new Point(at.x(), moves.get(bend.lane).applyAsDouble(at.y())));
    }
  }

  private record Bend(List<Point> route, int index, int lane) {}

  /** Returns the index of the first point in the target's lane, adding a step if there is none. */
  private int changeOfLane(Link link) {
    List<Point> route = new ArrayList<>(link.route);
    link.route = route;
    if (link.from.cell().lane == link.to.cell().lane) {
      return 0;
    }
    for (int index = 1; index < route.size(); index++) {
      double x = route.get(index).x();
      if (Math.abs(x - route.get(index - 1).x()) < 0.5 && !columns.covers(x)) {
        return index;
      }
    }
    double edge = columns.endOf(link.from.cell().x);
    double x = edge + 10 + 10 * (crossingsAfter.merge(edge, 1, Integer::sum) % 3);
    int index = 1;
    while (index < route.size() - 1 && route.get(index).x() < x) {
      index++;
    }
    Point step = new Point(x, route.get(index).y());
    route.addAll(index, List.of(step, step));
    return index + 1;
  }

  /** Draws the lanes around sorted content. */
  Block around(Block content, List<Cell> cells) {
    Map<String, Integer> lanesById = new HashMap<>();
    cells.forEach(
        cell -> cell.content.shapes().forEach(each -> lanesById.put(each.id(), cell.lane)));
    Block moved = content.moved(depth * Shape.HEADER + MARGIN, 0);
    double width = moved.width() + Shape.HEADER;
    Map<Integer, List<Shape>> members =
        moved.shapes().stream()
            .collect(Collectors.groupingBy(shape -> lanesById.getOrDefault(shape.id(), 0)));
    Iterator<Integer> numbers = IntStream.range(0, innermost.size()).iterator();
    return new Block(
        frames(lanes, 0, width, numbers, members), moved.routes(), width, tops[innermost.size()]);
  }

  private List<Shape> frames(
      List<Shape> level,
      double left,
      double right,
      Iterator<Integer> numbers,
      Map<Integer, List<Shape>> members) {
    List<Shape> frames = new ArrayList<>();
    for (Shape lane : level) {
      List<Shape> inner =
          frames(lanesAmong(lane.children()), left + Shape.HEADER, right, numbers, members);
      double top;
      double bottom;
      if (inner.isEmpty()) {
        int number = numbers.next();
        inner = members.getOrDefault(number, List.of());
        top = tops[number];
        bottom = tops[number + 1];
      } else {
        top = inner.get(0).box().y();
        bottom = inner.get(inner.size() - 1).box().bottom();
      }
      frames.add(lane.at(new Box(left, top, right - left, bottom - top)).holding(inner));
    }
    return frames;
  }
}
