package org.tokenway.migration;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Token;

/** Says which node and edge of the target stands for one of the source. */
final class Counterparts {
  final Outline source;
  final Outline target;
  private final Map<String, String> mappings;

  Counterparts(ProcessGraph source, ProcessGraph target, Map<String, String> mappings) {
    this.source = new Outline(source);
    this.target = new Outline(target);
    this.mappings = mappings;
  }

  /** Returns how messages name a node of either version. */
  static String named(String nodeId) {
    return "'" + Node.elementIdOf(nodeId) + "'";
  }

  /** Finds the node of the same or the mapped id, in the counterpart of the same scope. */
  Optional<Node> node(String nodeId) {
    String scope = source.scopeOf(nodeId).orElse(null);
    if (scope != null) {
      String element = Node.elementIdOf(nodeId);
      return node(scope)
          .flatMap(
              around ->
                  target
                      .member(around.id(), mapped(element))
                      // The ids of a net's tasks begin with that of their activity.
                      .or(
                          () ->
                              element.startsWith(scope + ".") && !mappings.containsKey(element)
                                  ? target.member(
                                      around.id(), around.id() + element.substring(scope.length()))
                                  : Optional.empty()));
    }
    int purpose = nodeId.lastIndexOf(" (");
    Optional<String> id =
        purpose > 0
            ? node(nodeId.substring(0, purpose))
                .map(helped -> helped.id() + nodeId.substring(purpose))
            : Optional.of(mapped(nodeId));
    return id.filter(found -> target.scopeOf(found).isEmpty()).map(target.graph.nodes()::get);
  }

  Node required(String nodeId) {
    return node(nodeId)
        .orElseThrow(
            () ->
                new Refusal(
                    target.graph.nodes().containsKey(mapped(Node.elementIdOf(nodeId)))
                        ? named(nodeId) + " lies in another scope in the target"
                        : "the target has no "
                            + named(nodeId)
                            + ". Map that to one of its elements"));
  }

  private String mapped(String elementId) {
    return mappings.getOrDefault(elementId, elementId);
  }

  /**
   * Finds the edge into the counterpart of the same node: from the same node, with the same id, or
   * from the same branch.
   */
  Optional<Edge> edge(String edgeId) {
    Edge edge = source.graph.edges().get(edgeId);
    if (edge == null) {
      return Optional.empty();
    }
    List<Edge> ways = node(edge.target()).map(Node::incoming).orElse(List.of());
    String from = node(edge.source()).map(Node::id).orElse("");
    return only(ways, way -> way.source().equals(from))
        .or(() -> only(ways, way -> way.id().equals(edgeId)))
        .or(
            () ->
                only(
                    ways,
                    way ->
                        source.branchOf(edge).stream()
                            .flatMap(id -> node(id).stream())
                            .anyMatch(node -> target.branchOf(way).contains(node.id()))));
  }

  /** Does the same for an edge on which a token waits. */
  Edge port(String edgeId) {
    Edge edge = requireNonNull(source.graph.edges().get(edgeId));
    Node join = required(edge.target());
    return edge(edgeId)
        .filter(Outline.portsOf(join)::contains)
        .orElseThrow(
            () ->
                new Refusal(
                    "the branch from "
                        + named(edge.source())
                        + " waits at "
                        + named(edge.target())
                        + ", which does not join it in the target"));
  }

  private static Optional<Edge> only(List<Edge> edges, Predicate<Edge> which) {
    List<Edge> found = edges.stream().filter(which).toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** Returns a token that names only what the target has. */
  Token token(Token token) {
    Optional<Edge> edge = Optional.ofNullable(token.edge()).flatMap(this::edge);
    String origin = token.origin();
    if (origin != null && source.graph.nodes().containsKey(origin)) {
      Node was = source.graph.node(origin);
      origin =
          node(origin)
              .filter(now -> Kinds.isEventGateway(now) == Kinds.isEventGateway(was))
              .map(Node::id)
              .orElse(null);
    }
    return new Token(
        edge.map(Edge::id).orElse(null),
        edge.map(Edge::weight).orElse(token.value()),
        token.step(),
        origin,
        token.alive(),
        token.cause(),
        token.aside());
  }
}
