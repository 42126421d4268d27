package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a scope knows of its children without loading any of them. */
public final class Contents {

  /** How many children are at each node, by its id. */
  public final Map<String, Integer> occupancy = new LinkedHashMap<>();

  /** The tokens in front of joins, by the id of their edge. They have no execution. */
  public final Map<String, Deque<Token>> arrivals = new LinkedHashMap<>();

  public final Journal journal = new Journal();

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
    Deque<Token> waiting = arrivals.get(edge.id());
    return waiting == null ? 0 : waiting.size();
  }

  /** Returns all the tokens in front of joins. */
  public Stream<Token> waiting() {
    return arrivals.values().stream().flatMap(Deque::stream);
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

  /** Lets a token wait at the end of its edge. */
  public void arrive(Token token) {
    arrivals.computeIfAbsent(requireNonNull(token.edge()), edge -> new ArrayDeque<>(1)).add(token);
  }

  /** Takes the token that has waited longest from each of the edges. */
  List<Token> consume(List<Edge> edges) {
    var taken = new ArrayList<Token>();
    for (Edge edge : edges) {
      Deque<Token> waiting = requireNonNull(arrivals.get(edge.id()));
      taken.add(waiting.remove());
      if (waiting.isEmpty()) {
        arrivals.remove(edge.id());
      }
    }
    return taken;
  }

  void retract(Predicate<Token> which) {
    arrivals.values().forEach(waiting -> waiting.removeIf(which));
    arrivals.values().removeIf(Deque::isEmpty);
  }
}
