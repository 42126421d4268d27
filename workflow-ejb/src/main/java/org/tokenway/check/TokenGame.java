package org.tokenway.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.FlowNode;
import org.tokenway.model.SequenceFlow;

/**
 * Plays every run of one scope, to find the joins at which tokens get stuck.
 *
 * <p>Only an inclusive join cares about the order in which parallel tokens move. Without one,
 * moving the foremost token alone leads to the same ends, so a well-formed scope has about as many
 * markings as nodes. The game stops when its allowance of work is spent, and then proves nothing.
 */
final class TokenGame {
  /** A loop that piles up more tokens than this in one place is not followed further. */
  private static final int MAX_PILE = 12;

  /** The work that a marking costs, beside one unit for each of its tokens. */
  private static final int MARKING_COST = 16;

  private final Paths paths;
  private final TokenNet net;
  private final Predicate<FlowNode> neverCompletes;
  private final Throwing throwing;
  private final boolean orderMatters;
  private final Map<Marking, List<Marking>> predecessors = new HashMap<>();
  private final Deque<Marking> open = new ArrayDeque<>();
  private final Deque<Marking> standstills = new ArrayDeque<>();
  private final Map<String, Stuck> stuck = new LinkedHashMap<>();

  /** Joins that still waited when their scope was ended: a fault only if no run gets past them. */
  private final Map<String, Stuck> cutShort = new LinkedHashMap<>();

  private final Set<Marking> starts = new LinkedHashSet<>();
  private final Set<Marking> mayEndHere = new HashSet<>();
  private final Set<String> moved = new HashSet<>();
  private boolean followedAll = true;
  private long allowance;
  private boolean mayFinish;

  /**
   * A node at which a token waits for ever.
   *
   * @param lacking a flow by which the token that it waits for does not come
   */
  record Stuck(FlowNode node, @Nullable SequenceFlow lacking) {}

  /**
   * What a game has shown.
   *
   * @param mayFinish false only if it is proved that no run finishes
   * @param dead the joins at which some run gets stuck, and which no run gets past
   * @param first where runs get stuck
   * @param later where they would get stuck next, if those nodes let them through
   */
  record Result(boolean mayFinish, List<FlowNode> dead, List<Stuck> first, List<Stuck> later) {
    static final Result FINISHES = new Result(true, List.of(), List.of(), List.of());
  }

  TokenGame(Paths paths, Predicate<FlowNode> neverCompletes, Throwing throwing, long allowance) {
    this.paths = paths;
    this.net = new TokenNet(paths);
    this.neverCompletes = neverCompletes;
    this.throwing = throwing;
    this.allowance = allowance;
    orderMatters = paths.reachable().stream().anyMatch(net::isInclusiveJoin);
  }

  long allowanceLeft() {
    return Math.max(0, allowance);
  }

  Result play() {
    if (paths.reachable().stream()
        .noneMatch(node -> net.isStrictJoin(node) || neverCompletes.test(node))) {
      return Result.FINISHES;
    }
    net.starts().forEach(places -> starts.add(Marking.of(places)));
    starts.forEach(marking -> reach(null, marking));
    explore();
    if (allowance > 0) {
      cutShort.keySet().removeAll(moved);
      cutShort.forEach(stuck::putIfAbsent);
    }
    boolean hopeless =
        !mayFinish && allowance > 0 && !stuck.isEmpty() && everyMarkingCanComeToRest();
    List<Stuck> first = List.copyOf(stuck.values());
    List<FlowNode> dead = deadJoins();
    while (!standstills.isEmpty() && allowance > 0) {
      Marking marking = standstills.remove();
      FlowNode culprit = culprit(marking);
      if (net.isPredictable(culprit)) {
        move(marking, culprit, net.completions(culprit));
        explore();
      }
    }
    return new Result(!hopeless, dead, first, stuck.values().stream().skip(first.size()).toList());
  }

  private void explore() {
    while (!open.isEmpty() && allowance > 0) {
      Marking marking = open.pop();
      List<FlowNode> movers = movers(marking);
      if (isOver(marking)) {
        mayFinish = true;
        holders(marking)
            .filter(node -> movers.isEmpty() && net.isStrictJoin(node))
            .forEach(
                node -> cutShort.putIfAbsent(node.id(), new Stuck(node, lacking(node, marking))));
      } else if (movers.isEmpty()) {
        standstills.add(marking);
        FlowNode node = culprit(marking);
        stuck.computeIfAbsent(node.id(), id -> new Stuck(node, lacking(node, marking)));
      }
      for (FlowNode node : movers) {
        moved.add(node.id());
        followedAll &= net.isPredictable(node);
        if (throwing.mayEndItsScope(node) || !net.isPredictable(node)) {
          mayFinish = true;
          mayEndHere.add(marking);
        }
        if (net.isPredictable(node) && !neverCompletes.test(node)) {
          move(marking, node, net.completions(node));
        }
        move(marking, node, net.boundaryEvents(node));
      }
    }
  }

  private boolean isOver(Marking marking) {
    return marking.size() == 0 || holders(marking).anyMatch(throwing::endsItsScope);
  }

  private Stream<FlowNode> holders(Marking marking) {
    return IntStream.range(0, marking.size()).map(marking::place).mapToObj(net::nodeAt);
  }

  private @Nullable SequenceFlow lacking(FlowNode node, Marking marking) {
    return paths.incoming(node).stream()
        .filter(flow -> !marking.has(net.placeOf(flow)))
        .findFirst()
        .orElse(null);
  }

  private void move(Marking from, FlowNode node, List<List<Integer>> ways) {
    Marking rest = from.minus(net.placeOf(node), net.width(node), TokenNet.quantity(node));
    for (List<Integer> places : ways) {
      if (allowance > 0) {
        reach(from, rest.plus(places));
      }
    }
  }

  private void reach(@Nullable Marking from, Marking marking) {
    allowance -= MARKING_COST + marking.size();
    if (marking.exceeds(MAX_PILE)) {
      followedAll = false;
      mayFinish = true;
      return;
    }
    if (predecessors.putIfAbsent(marking, new ArrayList<>(1)) == null) {
      // Breadth first, so that a loop that multiplies its tokens does not take all the allowance.
      open.add(marking);
    }
    if (from != null) {
      requireNonNull(predecessors.get(marking)).add(from);
    }
  }

  /** Returns the nodes whose moves have to be tried. */
  private List<FlowNode> movers(Marking marking) {
    List<FlowNode> movers = new ArrayList<>();
    for (int token = 0; token < marking.size(); ) {
      FlowNode node = net.nodeAt(marking.place(token));
      int end = net.placeOf(node) + net.width(node);
      int tokens = 0;
      int places = 0;
      for (; token < marking.size() && marking.place(token) < end; token++) {
        places += tokens++ == 0 || marking.place(token - 1) != marking.place(token) ? 1 : 0;
      }
      boolean ready =
          (places == net.width(node) && tokens >= TokenNet.quantity(node))
              || (net.isInclusiveJoin(node) && !awaitsToken(node, marking));
      boolean inert =
          throwing.endsItsScope(node)
              || (neverCompletes.test(node) && net.boundaryEvents(node).isEmpty());
      if (ready && !inert) {
        if (!orderMatters || isUnnoticed(node)) {
          return List.of(node);
        }
        movers.add(node);
      }
    }
    return movers;
  }

  /** Says whether a node just passes its token on, which changes nothing for any inclusive join. */
  private boolean isUnnoticed(FlowNode node) {
    List<SequenceFlow> flows = paths.outgoing(node);
    return flows.size() == 1
        && paths.boundaryEvents(node).isEmpty()
        && !net.isInclusiveJoin(node)
        && !net.isInclusiveJoin(paths.target(flows.get(0)));
  }

  /** Says whether some token can reach an empty flow of the join, and none that is filled. */
  private boolean awaitsToken(FlowNode join, Marking marking) {
    for (int token = 0; token < marking.size() && allowance > 0; token++) {
      int start = marking.place(token);
      Set<Integer> seen = new HashSet<>(Set.of(start));
      Deque<Integer> ahead = new ArrayDeque<>(seen);
      boolean empty = false;
      boolean filled = false;
      while (!ahead.isEmpty() && !filled) {
        int place = ahead.remove();
        if (net.nodeAt(place).id().equals(join.id())) {
          filled = marking.has(place);
          empty = true;
        } else {
          List<Integer> next = net.placesAfter(net.nodeAt(place));
          allowance -= 1 + next.size();
          next.stream().filter(seen::add).forEach(ahead::add);
        }
      }
      if (empty && !filled) {
        return true;
      }
    }
    return allowance <= 0;
  }

  /** Returns the hindmost node that holds a token, since those further on may be waiting for it. */
  private FlowNode culprit(Marking marking) {
    for (int token = marking.size() - 1; token >= 0; token--) {
      FlowNode node = net.nodeAt(marking.place(token));
      if (!net.isInclusiveJoin(node)) {
        return node;
      }
    }
    return net.nodeAt(marking.place(marking.size() - 1));
  }

  /**
   * A token in a loop without exit keeps the others from being moved, and one might end the scope.
   */
  private boolean everyMarkingCanComeToRest() {
    if (paths.reachable().stream()
        .allMatch(node -> net.isPredictable(node) && !throwing.mayEndItsScope(node))) {
      return true;
    }
    return leadingTo(standstills, Set.of()).size() == predecessors.size();
  }

  /**
   * Finds the joins that never fire, and at which a run gets stuck with nothing to end its scope.
   */
  private List<FlowNode> deadJoins() {
    Map<String, List<Marking>> byJoin =
        standstills.stream()
            .filter(marking -> !moved.contains(culprit(marking).id()))
            .collect(Collectors.groupingBy(marking -> culprit(marking).id()));
    var ends = new ArrayList<>(standstills);
    predecessors.keySet().stream().filter(this::isOver).forEach(ends::add);
    if (byJoin.isEmpty()
        || !followedAll
        || allowance <= 0
        || leadingTo(ends, Set.of()).size() < predecessors.size()) {
      return List.of();
    }
    return stuck.values().stream()
        .map(Stuck::node)
        .filter(node -> net.isStrictJoin(node) && byJoin.containsKey(node.id()))
        .filter(
            node ->
                allowance > 0
                    && !Collections.disjoint(
                        starts, leadingTo(byJoin.getOrDefault(node.id(), List.of()), mayEndHere)))
        .toList();
  }

  private Set<Marking> leadingTo(Collection<Marking> ends, Set<Marking> avoided) {
    Set<Marking> seen = new HashSet<>(ends);
    Deque<Marking> ahead = new ArrayDeque<>(seen);
    while (!ahead.isEmpty()) {
      requireNonNull(predecessors.get(ahead.remove())).stream()
          .filter(marking -> !avoided.contains(marking) && seen.add(marking))
          .forEach(ahead::add);
    }
    allowance -= seen.size();
    return seen;
  }
}
