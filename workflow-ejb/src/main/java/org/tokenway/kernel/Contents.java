package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a scope knows of its children without loading any of them. */
public final class Contents {
  /**
   * The tokens that wait on one edge in front of a join.
   *
   * @param count how many
   * @param token all of them, merged
   */
  public record Arrival(int count, Token token) {}

  /** How many children are at each node, by its id. */
  public final Map<String, Integer> occupancy = new LinkedHashMap<>();

  /** The tokens in front of joins, by the id of their edge. They have no execution. */
  public final Map<String, Arrival> arrivals = new LinkedHashMap<>();

  /** The numbers of the guards, in rising order. Guards do not keep a scope from completing. */
  public final List<Long> guards = new ArrayList<>();

  /** No child has a lower number than this. */
  public long firstChild;

  /** No child has a higher number than this. */
  public long lastChild;

  /** How many conditional events wait at or below this execution, within its instance. */
  public int conditions;

  /** Tells whether no token is left inside. */
  public boolean isEmpty() {
    return occupancy.isEmpty() && arrivals.isEmpty();
  }

  public int arrivalsOn(Edge edge) {
    Arrival arrival = arrivals.get(edge.id());
    return arrival == null ? 0 : arrival.count();
  }

  void add(ExecutionState child) {
    if (child.role == Role.GUARD) {
      guards.add(child.id.number());
      return;
    }
    if (occupancy.isEmpty()) {
      firstChild = child.id.number();
    }
    lastChild = child.id.number();
    occupancy.merge(child.nodeId, 1, Integer::sum);
  }

  void remove(ExecutionState child) {
    if (child.role == Role.GUARD) {
      guards.remove(child.id.number());
    } else {
      occupancy.computeIfPresent(child.nodeId, (node, count) -> count == 1 ? null : count - 1);
    }
  }

  void arrive(String edgeId, Token token) {
    arrivals.merge(
        edgeId,
        new Arrival(1, token),
        (earlier, one) -> new Arrival(earlier.count() + 1, earlier.token().merge(token)));
  }

  /** Takes one token from each of the edges, and returns them merged. */
  Token consume(List<Edge> edges) {
    Token merged = null;
    for (Edge edge : edges) {
      Arrival arrival = requireNonNull(arrivals.remove(edge.id()));
      if (arrival.count() > 1) {
        arrivals.put(edge.id(), new Arrival(arrival.count() - 1, arrival.token()));
      }
      merged = merged == null ? arrival.token() : merged.merge(arrival.token());
    }
    return requireNonNullElse(merged, Token.FIRST);
  }
}
