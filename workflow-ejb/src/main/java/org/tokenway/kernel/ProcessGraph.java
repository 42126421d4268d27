package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.kernel.port.DefinitionStore;

/**
 * A process, compiled once and shared by all its instances.
 *
 * @param definitionId the id of its definition
 * @param key the id of the process in its model, and of the node that stands for it
 * @param nodes every node at every depth, by id
 * @param edges every edge at every depth, by id
 * @param startEvents the catchers that start an instance
 * @param starters who may start it
 * @param formKeys the forms of its tasks by their ids, and its start form by its own
 * @param watches tells whether a change of the named variable may matter to a conditional event
 */
public record ProcessGraph(
    String definitionId,
    String key,
    Map<String, Node> nodes,
    Map<String, Edge> edges,
    List<Catcher> startEvents,
    Candidates starters,
    Map<String, String> formKeys,
    Predicate<String> watches) {

  /** Describes a process without conditional events. */
  public ProcessGraph(
      String definitionId,
      String key,
      Map<String, Node> nodes,
      Map<String, Edge> edges,
      List<Catcher> startEvents,
      Candidates starters,
      Map<String, String> formKeys) {
    this(definitionId, key, nodes, edges, startEvents, starters, formKeys, variable -> false);
  }

  /**
   * Describes the engine's own jobs, by the ids of their nodes. No definition has its version, 0.
   */
  public static ProcessGraph ofJobs(String key, Map<String, ActivityBehavior> jobs) {
    var nodes = new HashMap<String, Node>();
    jobs.forEach(
        (id, behavior) ->
            nodes.put(
                id,
                new Node(
                    id,
                    null,
                    null,
                    behavior,
                    null,
                    List.of(),
                    List.of(),
                    Hooks.NONE,
                    Async.NONE,
                    List.of(),
                    null)));
    return new ProcessGraph(
        DefinitionStore.idOf(key, 0, "tokenway"),
        key,
        Map.copyOf(nodes),
        Map.of(),
        List.of(),
        Candidates.NONE,
        Map.of());
  }

  public Node node(String id) {
    Node node = nodes.get(id);
    if (node == null) {
      throw new ObjectNotFoundException("Process '" + key + "' has no element '" + id + "'");
    }
    return node;
  }

  /** Returns the id of the node that a token's edge leads to. */
  public String targetOf(Token token) {
    return edgeOf(token).target();
  }

  public Edge edgeOf(Token token) {
    return requireNonNull(edges.get(token.edge()));
  }

  /** Returns the given nodes, and all that edges other than loops lead to from them. */
  public Set<String> downstreamOf(Collection<String> nodeIds) {
    var reached = new LinkedHashSet<>(nodeIds);
    var open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      node(open.remove()).outgoing().stream()
          .filter(edge -> !edge.isLoop())
          .map(Edge::target)
          .filter(reached::add)
          .forEach(open::add);
    }
    return reached;
  }

  /** Returns the same graph for a definition whose id has only now become known. */
  public ProcessGraph of(String otherDefinitionId) {
    return new ProcessGraph(
        otherDefinitionId, key, nodes, edges, startEvents, starters, formKeys, watches);
  }
}
