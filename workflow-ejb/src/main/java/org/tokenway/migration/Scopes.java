package org.tokenway.migration;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tokenway.kernel.Contents;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Journal;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Rewind;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Token;

/** Carries over what scopes know of their tokens: those that wait at joins, and the ways back. */
final class Scopes {
  private static final int VERDICTS_KEPT = 10_000;

  private final Counterparts counterparts;

  /** Most instances of a batch wait at the same few places. */
  private final Map<Set<Place>, Optional<Refusal>> verdicts = new HashMap<>();

  Scopes(Counterparts counterparts) {
    this.counterparts = counterparts;
  }

  void prepare(Execution scope, List<Runnable> changes) {
    Contents contents = scope.contents();
    List<Execution> tokens =
        scope.children().stream().filter(child -> child.state().role == Role.ELEMENT).toList();
    if (tokens.isEmpty() && contents.arrivals.isEmpty() && contents.journal.entries.isEmpty()) {
      return;
    }
    objection(placesOf(scope, tokens.stream(), contents.waiting()))
        .ifPresent(
            refusal -> {
              throw refusal;
            });
    List<Token> waiting = contents.waiting().map(counterparts::token).toList();
    List<Journal.Entry> entries =
        contents.journal.entries.stream().map(entry -> carried(scope, entry)).toList();
    changes.add(
        () -> {
          contents.arrivals.clear();
          waiting.forEach(contents::arrive);
          contents.journal.entries.clear();
          contents.journal.entries.addAll(entries);
        });
  }

  /** A step is sealed unless the state that going back to it gives could be migrated too. */
  private Journal.Entry carried(Execution scope, Journal.Entry entry) {
    boolean lost =
        entry.isStep()
            && entry.reach() != Journal.Reach.SEALED
            && objection(placesAfterReturn(scope, entry)).isPresent();
    return new Journal.Entry(
        entry.number(),
        counterparts.node(entry.nodeId()).map(Node::id).orElse(entry.nodeId()),
        entry.inputs().stream().map(counterparts::token).toList(),
        entry.work(),
        lost ? Journal.Reach.SEALED : entry.reach());
  }

  private static Set<Place> placesAfterReturn(Execution scope, Journal.Entry step) {
    var way = new Rewind(scope, List.of(step));
    Set<Execution> cancelled = Set.copyOf(way.cancelled());
    Set<Place> places =
        placesOf(
            scope,
            scope.children().stream().filter(child -> !cancelled.contains(child)),
            way.waitingAfterwards());
    places.add(Place.at(step.nodeId()));
    return places;
  }

  private static Set<Place> placesOf(
      Execution scope, Stream<Execution> tokens, Stream<Token> waiting) {
    var places = new LinkedHashSet<Place>();
    tokens.forEach(
        token ->
            places.add(
                Place.at(
                    token.recall(Relocation.DESTINATION, String.class).orElse(token.node().id()))));
    Stream.concat(waiting.map(Token::edge), Memories.takenByComplexGateways(scope))
        .forEach(port -> places.add(Place.on(requireNonNull(scope.graph().edges().get(port)))));
    return places;
  }

  private Optional<Refusal> objection(Set<Place> places) {
    if (verdicts.size() > VERDICTS_KEPT) {
      verdicts.clear();
    }
    return verdicts.computeIfAbsent(
        places,
        unknown -> {
          try {
            Concurrency.check(counterparts, List.copyOf(places));
            return Optional.empty();
          } catch (Refusal refusal) {
            return Optional.of(refusal);
          }
        });
  }
}
