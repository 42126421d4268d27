package org.tokenway.migration;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;

/**
 * What a migration must know of one version's shape: which node lies in which, and on which branch
 * of a join.
 */
final class Outline {
  private static final int ROOT = 0;

  final ProcessGraph graph;
  private final Map<String, String> scopes = new HashMap<>();
  private final Map<List<String>, Node> members = new HashMap<>();
  private final Map<String, List<String>> predecessors = new HashMap<>();
  private final Map<String, Set<String>> branches = new HashMap<>();
  private final Map<String, List<Edge>> fed = new HashMap<>();

  Outline(ProcessGraph graph) {
    this.graph = graph;
    for (Node node : graph.nodes().values()) {
      for (String member : node.behavior().members()) {
        scopes.put(member, node.id());
        members.put(List.of(node.id(), Node.elementIdOf(member)), graph.node(member));
      }
      successors(node, true)
          .forEach(
              next -> predecessors.computeIfAbsent(next, none -> new ArrayList<>()).add(node.id()));
    }
    Map<String, String> dominators = dominators();
    for (Node join : graph.nodes().values()) {
      for (Edge port : portsOf(join)) {
        Set<String> branch =
            reach(
                port.source(),
                this::predecessorsOf,
                id -> !id.equals(join.id()) && !id.equals(dominators.get(join.id())));
        branches.put(port.id(), branch);
        branch.forEach(id -> fed.computeIfAbsent(id, none -> new ArrayList<>()).add(port));
      }
    }
  }

  /**
   * Returns the node that the model puts a node in. A process, a helper and the nodes of a net
   * itself have none.
   */
  Optional<String> scopeOf(String nodeId) {
    return Optional.ofNullable(scopes.get(nodeId));
  }

  Optional<Node> member(String scopeId, String elementId) {
    return Optional.ofNullable(members.get(List.of(scopeId, elementId)));
  }

  /** Returns the edges on which tokens can wait in front of a node. */
  static List<Edge> portsOf(Node node) {
    return node.join() == null
        ? List.of()
        : node.incoming().stream().filter(edge -> !edge.isLoop()).toList();
  }

  /**
   * Returns the nodes between a port and the last node that all ways to its join have in common.
   */
  Set<String> branchOf(Edge port) {
    return branches.getOrDefault(port.id(), Set.of());
  }

  /** Returns the ports on whose branches a node lies. */
  List<Edge> portsFedBy(String nodeId) {
    return fed.getOrDefault(nodeId, List.of());
  }

  /** Returns a node, and all that its own token can come to. */
  Set<String> aheadOf(String nodeId) {
    return reach(nodeId, id -> successors(graph.node(id), false).toList(), id -> true);
  }

  private List<String> predecessorsOf(String nodeId) {
    return predecessors.getOrDefault(nodeId, List.of());
  }

  private static Stream<String> successors(Node node, boolean asideToo) {
    return Stream.concat(
        node.outgoing().stream()
            .filter(edge -> !edge.isLoop() && edge.source().equals(node.id()))
            .map(Edge::target),
        node.catchers().stream()
            .filter(
                catcher ->
                    catcher.position() == Catcher.Position.BOUNDARY
                        && (asideToo || catcher.interrupting()))
            .map(Catcher::handlerId));
  }

  private static Set<String> reach(
      String start, Function<String, List<String>> next, Predicate<String> within) {
    var reached = new HashSet<String>();
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      String id = open.remove();
      if (within.test(id) && reached.add(id)) {
        open.addAll(next.apply(id));
      }
    }
    return reached;
  }

  /**
   * Finds for each node the last one that all ways to it pass, by raising it in a spanning tree
   * until no edge gets round.
   */
  private Map<String, String> dominators() {
    var order = new ArrayList<>(List.of(""));
    var above = new ArrayList<>(List.of(ROOT));
    var numbers = new HashMap<String, Integer>();
    for (int from = ROOT; from < order.size(); from++) {
      Stream<String> next =
          from == ROOT
              ? graph.nodes().keySet().stream().filter(id -> !predecessors.containsKey(id))
              : successors(graph.node(order.get(from)), true);
      for (String id : next.toList()) {
        if (numbers.putIfAbsent(id, order.size()) == null) {
          order.add(id);
          above.add(from);
        }
      }
    }
    for (boolean raised = true; raised; ) {
      raised = false;
      for (int node = ROOT + 1; node < order.size(); node++) {
        for (String predecessor : predecessorsOf(order.get(node))) {
          int common =
              commonAncestor(above, above.get(node), numbers.getOrDefault(predecessor, node));
          raised |= above.set(node, common) != common;
        }
      }
    }
    var dominators = new HashMap<String, String>();
    numbers.forEach((id, number) -> dominators.put(id, order.get(above.get(number))));
    return dominators;
  }

  private static int commonAncestor(List<Integer> above, int first, int second) {
    int one = first;
    int other = second;
    while (one != other) {
      if (one > other) {
        one = above.get(one);
      } else {
        other = above.get(other);
      }
    }
    return one;
  }
}
