package org.tokenway.behavior;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;

/**
 * Finds the nodes on the same line: those that one token passes, or could pass, with the same
 * tokens waiting everywhere else. Moving a token along its line can therefore leave no join waiting
 * in vain. A line runs through choices and merges, and over a whole block from a split to its join.
 */
public final class Lines {
  private final ProcessGraph graph;
  private final Map<String, Node> hosts = new HashMap<>();

  public Lines(ProcessGraph graph) {
    this.graph = graph;
    graph
        .nodes()
        .values()
        .forEach(node -> interruptions(node).forEach(event -> hosts.put(event.id(), node)));
  }

  /** Returns the ids of the nodes on a node's line, nearest first, its own among them. */
  public Set<String> through(Node start) {
    Set<String> line = walk(start, true);
    // Where concurrent branches merge, such as at a shared end, a token may have come by either.
    long entrances = line.stream().map(graph::node).flatMap(this::entrances).distinct().count();
    return entrances > 1 ? walk(start, false) : line;
  }

  /** Names the ways by which a token comes to a node from outside its line. */
  private Stream<String> entrances(Node node) {
    if (joins(node)) {
      return otherEnd(node, false).isPresent() ? Stream.empty() : Stream.of(node.id());
    } else if (before(node).findAny().isEmpty()) {
      // A scope begins at only one of its start events.
      return Stream.of("startEvent".equals(node.type()) ? "" : node.id());
    }
    return node.incoming().stream()
        .filter(edge -> !edge.isLoop() && splits(graph.node(edge.source())))
        .map(Edge::id);
  }

  private Set<String> walk(Node start, boolean backThroughMerges) {
    var line = new LinkedHashSet<>(List.of(start.id()));
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Node node = open.remove();
      Stream<Node> ahead =
          splits(node) ? otherEnd(node, true).stream() : after(node).filter(next -> !joins(next));
      Stream<Node> behind =
          joins(node)
              ? otherEnd(node, false).stream()
              : before(node)
                  .filter(
                      previous ->
                          !splits(previous) && (backThroughMerges || before(node).count() == 1));
      Stream.concat(ahead, behind).filter(next -> line.add(next.id())).forEach(open::add);
    }
    return line;
  }

  /** Finds the join that closes the block which a split opens, or the split that opens a join's. */
  private Optional<Node> otherEnd(Node end, boolean forwards) {
    var seen = new HashSet<>(Set.of(end.id()));
    var open = new ArrayDeque<>(List.of(end));
    while (!open.isEmpty()) {
      for (Node next :
          (forwards ? after(open.remove()) : before(open.remove()))
              .filter(node -> seen.add(node.id()))
              .toList()) {
        if (forwards ? joins(next) && isBlock(end, next) : splits(next) && isBlock(next, end)) {
          return Optional.of(next);
        }
        open.add(next);
      }
    }
    return Optional.empty();
  }

  /** Tells whether all that leaves the split comes to the join, and nothing else does. */
  private boolean isBlock(Node split, Node join) {
    var inside = new HashSet<>(Set.of(split.id(), join.id()));
    var open = new ArrayDeque<>(List.of(split));
    while (!open.isEmpty()) {
      Node node = open.remove();
      // An end that throws takes the other branches with it.
      boolean endsAlone =
          after(node).findAny().isEmpty() && !(node.behavior() instanceof ThrowBehavior);
      if (endsAlone || after(node).anyMatch(split::equals)) {
        return false;
      }
      after(node).filter(next -> inside.add(next.id())).forEach(open::add);
    }
    return inside.stream()
        .filter(id -> !id.equals(split.id()))
        .flatMap(id -> before(graph.node(id)))
        .allMatch(previous -> inside.contains(previous.id()) && !previous.id().equals(join.id()));
  }

  private Stream<Node> after(Node node) {
    return Stream.concat(
        flows(node.outgoing()).map(edge -> graph.node(edge.target())), interruptions(node));
  }

  private Stream<Node> before(Node node) {
    return Stream.concat(
        flows(node.incoming()).map(edge -> graph.node(edge.source())),
        Stream.ofNullable(hosts.get(node.id())));
  }

  private Stream<Node> interruptions(Node node) {
    return node.catchers().stream()
        .filter(
            catcher -> catcher.position() == Catcher.Position.BOUNDARY && catcher.interrupting())
        .map(catcher -> graph.node(catcher.handlerId()));
  }

  private static boolean splits(Node node) {
    boolean chooses =
        node.behavior() instanceof ExclusiveGatewayBehavior
            || node.behavior() instanceof EventGatewayBehavior;
    return node.behavior() instanceof QuantityBehavior
        || (!chooses
            && flows(node.outgoing())
                    .filter(edge -> !edge.isDefault() || node.join() != null)
                    .count()
                > 1);
  }

  private static boolean joins(Node node) {
    return node.join() instanceof QuantityJoin
        || (node.join() != null && flows(node.incoming()).count() > 1);
  }

  private static Stream<Edge> flows(List<Edge> edges) {
    return edges.stream().filter(edge -> !edge.isLoop());
  }
}
