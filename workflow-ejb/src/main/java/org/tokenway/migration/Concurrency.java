package org.tokenway.migration;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.behavior.InclusiveJoin;
import org.tokenway.behavior.QuantityBehavior;
import org.tokenway.behavior.QuantityJoin;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Node;

/**
 * How the tokens of one scope depend on each other in one version. A token is known by its index.
 */
final class Concurrency {
  /** One way into a join: the tokens on its branch, and whether one of them has arrived. */
  private record Port(Set<Integer> tokens, boolean filled) {}

  /** What a join expects of the tokens, whatever it and its branches are called. */
  private record Demand(Class<?> kind, Map<Port, Long> ports) {}

  private final Outline outline;

  private final List<Set<String>> ahead;
  private final Map<String, Demand> demands = new TreeMap<>();

  private Concurrency(Outline outline, List<Place> places) {
    this.outline = outline;

    this.ahead = places.stream().map(place -> outline.aheadOf(place.node())).toList();
    var feeders = new HashMap<String, Set<Integer>>();
    var filled = new HashSet<String>();
    for (int token = 0; token < places.size(); token++) {
      Place place = places.get(token);
      var ports = new ArrayList<>(outline.portsFedBy(place.node()).stream().map(Edge::id).toList());
      if (place.port() != null) {
        ports.add(place.port());
        filled.add(place.port());
      }
      for (String port : ports) {
        feeders.computeIfAbsent(port, none -> new HashSet<>()).add(token);
      }
    }
    for (String port : feeders.keySet()) {
      Node join = outline.graph.node(requireNonNull(outline.graph.edges().get(port)).target());
      demands.computeIfAbsent(
          join.id(),
          id ->
              new Demand(
                  requireNonNull(join.join()).getClass(),
                  Outline.portsOf(join).stream()
                      .map(
                          edge ->
                              new Port(
                                  feeders.getOrDefault(edge.id(), Set.of()),
                                  filled.contains(edge.id())))
                      .collect(Collectors.groupingBy(same -> same, Collectors.counting()))));
    }
  }

  /**
   * Refuses tokens that could not finish in the target as they could in the source. Each join whose
   * block they are in must expect of them what one in the source did, and no two of them may newly
   * come to the same work without being joined. A block that lies wholly ahead or behind does not
   * matter.
   */
  static void check(Counterparts counterparts, List<Place> places) {
    var source = new Concurrency(counterparts.source, places);
    var target =
        new Concurrency(
            counterparts.target,
            places.stream()
                .map(
                    place ->
                        place.port() == null
                            ? Place.at(counterparts.required(place.node()).id())
                            : Place.on(counterparts.port(place.port())))
                .toList());
    var met = new ArrayList<>(source.demands.values());
    target.demands.forEach(
        (join, demand) -> {
          boolean adapts =
              demand.kind() == InclusiveJoin.class
                  && demand.ports().keySet().stream().noneMatch(Port::filled);
          if (!met.remove(demand) && !adapts) {
            throw new Refusal(
                "in the target, "
                    + Counterparts.named(join)
                    + " would wait for other branches than those at "
                    + names(places));
          }
        });
    for (int one = 0; one < places.size(); one++) {
      if (!target.quantitiesAheadOf(one).equals(source.quantitiesAheadOf(one))) {
        throw new Refusal(
            "the target has other start or completion quantities after "
                + names(List.of(places.get(one))));
      }
      for (int other = 0; other < one; other++) {
        if (target.collide(one, other) && !source.collide(one, other)) {
          throw new Refusal(
              names(List.of(places.get(one), places.get(other)))
                  + " run side by side, but in the target both lead to the same steps, which would be done twice");
        }
      }
    }
  }

  private static String names(List<Place> places) {
    return places.stream()
        .map(place -> Counterparts.named(place.node()))
        .distinct()
        .sorted()
        .collect(joining(" and "));
  }

  private boolean collide(int one, int other) {
    return demands.values().stream().noneMatch(demand -> joins(demand, one, other))
        && ahead.get(one).stream()
            .filter(ahead.get(other)::contains)
            .map(id -> outline.graph.node(id).type())
            .anyMatch(type -> !"endEvent".equals(type) && !"exclusiveGateway".equals(type));
  }

  private static boolean joins(Demand demand, int one, int other) {
    Set<Port> ports = demand.ports().keySet();
    return ports.stream().anyMatch(port -> port.tokens().contains(one))
        && ports.stream().anyMatch(port -> port.tokens().contains(other))
        && ports.stream()
            .noneMatch(port -> port.tokens().contains(one) && port.tokens().contains(other));
  }

  /**
   * Returns how many tokens the activities ahead take, as negative numbers, and give, where that is
   * not one.
   */
  private List<Integer> quantitiesAheadOf(int token) {
    return ahead.get(token).stream()
        .map(outline.graph::node)
        .flatMap(
            node ->
                Stream.of(
                    node.join() instanceof QuantityJoin join ? -join.quantity() : 1,
                    node.behavior() instanceof QuantityBehavior split ? split.quantity() : 1))
        .filter(quantity -> quantity != 1)
        .sorted()
        .toList();
  }
}
