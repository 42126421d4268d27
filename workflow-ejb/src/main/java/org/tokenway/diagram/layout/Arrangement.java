package org.tokenway.diagram.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/** Places all the shapes of a picture, from the innermost sub-process outwards. */
final class Arrangement {
  /** The largest {@link Graph#size} for ELK, which recurses along paths and is not linear. */
  private static final int LARGEST_FOR_ELK = 1200;

  private static final double GAP = 36;
  private static final double PADDING = 26;
  private static final double SHORTEST_ROW = 480;
  private static final double BETWEEN_POOLS = 60;

  private final Map<String, List<Connection>> leaving;
  private final Set<Connection> routed = new HashSet<>();

  private Arrangement(Picture picture) {
    leaving = picture.connections().stream().collect(Collectors.groupingBy(Connection::source));
  }

  /** Connections that cross the border of a pool or sub-process are left with no waypoints. */
  static Picture of(Picture picture) {
    var arrangement = new Arrangement(picture);
    Block all = arrangement.stack(picture.shapes());
    Stream<Connection> others =
        picture.connections().stream()
            .filter(connection -> !arrangement.routed.contains(connection))
            .map(connection -> connection.through(List.of()));
    return new Picture(
        picture.title(),
        all.shapes(),
        Stream.concat(all.routes().stream(), others).map(line -> line.labelledAt(null)).toList());
  }

  /** Puts the pools one under another, all as wide, and whatever is in no pool below them. */
  private Block stack(List<Shape> shapes) {
    List<Block> blocks = new ArrayList<>();
    List<Shape> others = new ArrayList<>();
    for (Shape shape : shapes) {
      if (shape.kind() == Shape.Kind.POOL) {
        blocks.add(pool(shape));
      } else {
        others.add(shape);
      }
    }
    blocks.add(arrange(others));
    double width = blocks.stream().mapToDouble(Block::width).max().orElse(0);
    List<Shape> placed = new ArrayList<>();
    List<Connection> routes = new ArrayList<>();
    double top = 0;
    for (Block block : blocks) {
      Block moved = block.moved(0, top);
      placed.addAll(stretched(moved.shapes(), width));
      routes.addAll(moved.routes());
      top = moved.height() + BETWEEN_POOLS;
    }
    return new Block(placed, routes, width, top);
  }

  private static List<Shape> stretched(List<Shape> shapes, double right) {
    List<Shape> all = new ArrayList<>();
    for (Shape shape : shapes) {
      Box box = shape.box();
      all.add(
          shape.kind().isBand()
              ? shape
                  .at(new Box(box.x(), box.y(), right - box.x(), box.height()))
                  .holding(stretched(shape.children(), right))
              : shape);
    }
    return all;
  }

  private Block pool(Shape pool) {
    Block content = arrange(pool.children());
    boolean hasLanes = content.shapes().stream().anyMatch(shape -> shape.kind().isBand());
    double padding = hasLanes ? 0 : PADDING;
    double height =
        hasLanes ? content.height() : Math.max(content.height() + 2 * padding, heightOfBand(pool));
    Block inside = content.moved(Shape.HEADER + padding, (height - content.height()) / 2);
    return framed(
        pool, inside, Math.max(inside.width() + padding, pool.kind().at(0, 0).width()), height);
  }

  /** Returns the height that a pool or lane needs for its name. */
  static double heightOfBand(Shape band) {
    double name = Text.wrap(band.label(), 160, Text.INSIDE).width() + 16;
    return Math.max(band.kind().at(0, 0).height(), name);
  }

  private static Block framed(Shape shape, Block inside, double width, double height) {
    Shape frame = shape.at(new Box(0, 0, width, height)).labelledAt(null);
    return new Block(List.of(frame.holding(inside.shapes())), inside.routes(), width, height);
  }

  /** Gives one node its size, and lays out what it holds. */
  private Block sized(Shape shape) {
    Box usual = shape.kind().at(0, 0);
    if (shape.isFrame()) {
      Block content = arrange(shape.children());
      double name = Text.wrap(shape.label(), 300, Text.INSIDE).width();
      double width = Math.max(usual.width(), Math.max(content.width(), name) + 2 * PADDING);
      double top = Text.wrap(shape.label(), width - PADDING, Text.INSIDE).height() + 22;
      double height = Math.max(usual.height(), top + content.height() + PADDING + 8);
      return framed(shape, content.moved(PADDING, top), width, height);
    }
    double width = usual.width();
    double height = usual.height();
    if (!shape.kind().hasLabelOutside()) {
      double word = Text.widestWord(shape.label(), Text.INSIDE) + 16;
      boolean wordy = Text.wrap(shape.label(), width - 16, Text.INSIDE).lines().size() > 3;
      width = Math.min(Math.max(wordy ? width + 40 : width, word), 200);
      double text = Text.wrap(shape.label(), width - 16, Text.INSIDE).height();
      height = Math.min(Math.max(height, text + (shape.kind().isActivity() ? 38 : 12)), 240);
    }
    Shape placed = shape.at(new Box(0, 0, width, height)).labelledAt(null);
    return new Block(List.of(placed), List.of(), width, height);
  }

  /** Lays out the direct content of a process or sub-process. */
  private Block arrange(List<Shape> shapes) {
    var lanes = new Lanes(shapes);
    List<Cell> cells = cells(lanes.nodes());
    var graph = new Graph(cells, links(cells));
    boolean dense = graph.links.size() > 3 * graph.cells.size() + 50;
    boolean large = dense || graph.size() > LARGEST_FOR_ELK;
    if (large) {
      GridLayout.place(graph);
    } else if (!graph.cells.isEmpty()) {
      ElkLayout.place(graph, lanes.exist());
    }
    Box extent = addUnlinked(cells, graph, lanes.exist());
    if (lanes.exist()) {
      lanes.sort(cells, graph.links);
    }
    for (Link link : graph.links) {
      List<Point> route = new ArrayList<>(link.route);
      route.add(0, link.from.inside(route.get(0)));
      route.add(link.to.inside(route.get(route.size() - 1)));
      link.route = Routes.simplified(route);
    }
    if (!large) {
      Corners.use(graph.cells, graph.links);
    }
    List<Shape> placed = new ArrayList<>();
    List<Connection> routes = new ArrayList<>();
    graph.links.forEach(link -> routes.add(link.routed()));
    for (Cell cell : cells) {
      Block moved = cell.content.moved(cell.x, cell.y);
      placed.addAll(moved.shapes());
      routes.addAll(moved.routes());
    }
    var block = new Block(placed, routes, extent.right(), extent.bottom());
    return lanes.exist() ? lanes.around(block, cells) : block;
  }

  private List<Cell> cells(List<Shape> nodes) {
    Set<String> hosts =
        nodes.stream()
            .filter(node -> node.kind().isActivity())
            .map(Shape::id)
            .collect(Collectors.toSet());
    Map<String, List<Shape>> guests = new HashMap<>();
    List<Shape> free = new ArrayList<>();
    for (Shape node : nodes) {
      String host = node.host();
      if (host != null && hosts.contains(host)) {
        guests.computeIfAbsent(host, id -> new ArrayList<>()).add(node);
      } else {
        free.add(node);
      }
    }
    List<Cell> cells = new ArrayList<>();
    for (Shape node : free) {
      cells.add(new Cell(sized(node), requireNonNullElse(guests.remove(node.id()), List.of())));
    }
    return cells;
  }

  private List<Link> links(List<Cell> cells) {
    Map<String, Link.End> ends = new LinkedHashMap<>();
    for (Cell cell : cells) {
      for (Shape shape : cell.content.shapes()) {
        ends.putIfAbsent(shape.id(), new Link.End(cell, shape, Link.Side.RIGHT));
      }
    }
    List<Link> links = new ArrayList<>();
    ends.forEach(
        (id, source) -> {
          for (Connection connection : leaving.getOrDefault(id, List.of())) {
            Link.End target = ends.get(connection.target());
            if (target != null && routed.add(connection)) {
              links.add(new Link(connection, source, target));
            }
          }
        });
    return links;
  }

  /**
   * Puts cells with no links, such as event sub-processes, in rows under the rest. With lanes they
   * go beside it, clear of the lines between lanes. Returns the space that everything takes.
   */
  private static Box addUnlinked(List<Cell> cells, Graph graph, boolean beside) {
    Box extent = graph.extent();
    double gap = graph.cells.isEmpty() ? 0 : GAP;
    double left = beside ? extent.right() + gap : 0;
    double limit = left + Math.max(SHORTEST_ROW, beside ? 0 : extent.width());
    double x = left;
    double y = beside ? 0 : extent.bottom() + gap;
    double bottom = y;
    for (Cell cell : cells) {
      if (!graph.contains(cell)) {
        if (x > left && x + cell.content.width() > limit) {
          x = left;
          y = bottom + GAP;
        }
        cell.x = x;
        cell.y = y;
        x = cell.box().right() + GAP;
        bottom = Math.max(bottom, cell.box().bottom());
        extent = extent.union(cell.box());
      }
    }
    return extent;
  }
}
