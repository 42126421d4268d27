package org.tokenway.diagram.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;

/** The cells of one process or sub-process that have links, with the loops among them opened. */
final class Graph {
  final List<Link> links;

  /** In the order of a walk from the start, which keeps branches in the order of the model. */
  final List<Cell> cells = new ArrayList<>();

  private final Map<Cell, Integer> columns = new HashMap<>();

  Graph(List<Cell> all, List<Link> links) {
    this.links = links;
    Map<Cell, List<Link>> leaving = leaving();
    Set<Cell> entered = links.stream().map(link -> link.to.cell()).collect(Collectors.toSet());
    List<Cell> roots = new ArrayList<>(all);
    roots.removeIf(cell -> !leaving.containsKey(cell));
    roots.sort(
        Comparator.comparing((Cell cell) -> cell.shape().kind() != Shape.Kind.START_EVENT)
            .thenComparing(entered::contains));
    List<Cell> finished = new ArrayList<>();
    for (Cell root : roots) {
      walk(root, leaving, finished);
    }
    Collections.reverse(finished);
    Map<Cell, List<Link>> forward = leaving();
    for (Cell cell : finished) {
      for (Link link : forward.getOrDefault(cell, List.of())) {
        if (!link.isSelfLoop()) {
          columns.merge(link.to.cell(), column(cell) + 1, Math::max);
        }
      }
    }
  }

  private Map<Cell, List<Link>> leaving() {
    return links.stream().collect(Collectors.groupingBy(link -> link.from.cell()));
  }

  /** Walks depth first, without recursion. A link to a cell on the path closes a loop. */
  private void walk(Cell root, Map<Cell, List<Link>> leaving, List<Cell> finished) {
    Deque<Cell> path = new ArrayDeque<>();
    Map<Cell, Iterator<Link>> open = new HashMap<>();
    Consumer<Cell> enter =
        cell -> {
          if (columns.putIfAbsent(cell, 0) == null) {
            cells.add(cell);
            path.push(cell);
            open.put(cell, leaving.getOrDefault(cell, List.of()).iterator());
          }
        };
    enter.accept(root);
    while (!path.isEmpty()) {
      Iterator<Link> rest = requireNonNull(open.get(path.element()));
      if (!rest.hasNext()) {
        open.remove(path.element());
        finished.add(path.pop());
        continue;
      }
      Link link = rest.next();
      if (!open.containsKey(link.to.cell())) {
        enter.accept(link.to.cell());
      } else if (!link.isSelfLoop()) {
        link.leadBack();
      }
    }
  }

  boolean contains(Cell cell) {
    return columns.containsKey(cell);
  }

  /** Returns the length of the longest path to a cell. */
  int column(Cell cell) {
    return columns.getOrDefault(cell, 0);
  }

  /**
   * Says how much it matters that a link is straight: most where a path neither splits nor joins.
   */
  int straightness(Link link) {
    if (link.to.side() != Link.Side.LEFT || !link.connection.kind().isFlow()) {
      return 0;
    }
    if (link.from.isGuest()) {
      return 6;
    }
    boolean alone =
        links.stream()
                .filter(other -> other.from.equals(link.from) || other.to.equals(link.to))
                .count()
            == 1;
    return alone ? 40 : 10;
  }

  /** Counts the cells, and each link once for every column that it reaches. */
  long size() {
    return cells.size()
        + links.stream()
            .mapToLong(link -> Math.max(1, column(link.to.cell()) - column(link.from.cell())))
            .sum();
  }

  /** Returns the space from the origin to the farthest cell or bend. */
  Box extent() {
    Point origin = new Point(0, 0);
    return Stream.concat(
            cells.stream().map(Cell::box),
            links.stream().flatMap(link -> link.route.stream()).map(at -> Box.between(at, at)))
        .reduce(Box.between(origin, origin), Box::union);
  }
}
