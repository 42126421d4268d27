package org.tokenway.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.event.BoundaryEvent;

/**
 * One scope as places that hold tokens: one for each incoming flow of a joining gateway, and one
 * for each other node. A marking is the sorted places of all tokens. Places further on have lower
 * numbers. Any condition may be true or false, and any event may happen.
 */
final class TokenNet {
  /** More conditional flows than this on one node have too many combinations to try. */
  private static final int MAX_CONDITIONS = 10;

  private final Paths paths;
  private final List<FlowNode> nodes = new ArrayList<>();
  private final Map<String, Integer> firstPlaces = new HashMap<>();
  private final IdentityHashMap<SequenceFlow, Integer> flowPlaces = new IdentityHashMap<>();

  TokenNet(Paths paths) {
    this.paths = paths;
    for (FlowNode node : paths.reachable()) {
      firstPlaces.put(node.id(), nodes.size());
      int width = width(node);
      int index = 0;
      for (SequenceFlow flow : paths.incoming(node)) {
        flowPlaces.put(flow, nodes.size() + (index++ % width));
      }
      nodes.addAll(Collections.nCopies(width, node));
    }
  }

  FlowNode nodeAt(int place) {
    return nodes.get(place);
  }

  List<List<Integer>> starts() {
    return paths.starts().stream().map(all -> all.stream().map(this::placeOf).toList()).toList();
  }

  /** Returns the number of places that a node has. */
  int width(FlowNode node) {
    return node instanceof Gateway gateway
            && gateway.kind() != Gateway.Kind.EXCLUSIVE
            && gateway.kind() != Gateway.Kind.EVENT_BASED
            && gateway.activationCondition() == null
        ? Math.max(1, paths.incoming(node).size())
        : 1;
  }

  /** Returns the number of tokens that a node takes from each of its places. */
  static int quantity(FlowNode node) {
    return node instanceof Activity activity ? Math.max(1, activity.activity().startQuantity()) : 1;
  }

  boolean isInclusiveJoin(FlowNode node) {
    return width(node) > 1 && ((Gateway) node).kind() != Gateway.Kind.PARALLEL;
  }

  /** Says whether a node waits until it has all its tokens. */
  boolean isStrictJoin(FlowNode node) {
    return quantity(node) > 1 || (width(node) > 1 && !isInclusiveJoin(node));
  }

  int placeOf(FlowNode node) {
    return requireNonNull(firstPlaces.get(node.id()));
  }

  int placeOf(SequenceFlow flow) {
    return requireNonNull(flowPlaces.get(flow));
  }

  /** Returns the places that a token at a node can go to next. */
  List<Integer> placesAfter(FlowNode node) {
    return Stream.concat(
            paths.outgoing(node).stream().map(this::placeOf),
            paths.boundaryEvents(node).stream().map(this::placeOf))
        .toList();
  }

  /** Says whether {@link #completions} can be listed, and are all that a node can do. */
  boolean isPredictable(FlowNode node) {
    if (node instanceof Gateway gateway && gateway.activationCondition() != null) {
      return false;
    }
    boolean few =
        !(node instanceof Activity activity)
            || activity.activity().completionQuantity() <= MAX_CONDITIONS;
    return few && (choosesOne(node) || conditional(node).size() <= MAX_CONDITIONS);
  }

  /** Returns each way in which a node can complete, as the places that get a token. */
  List<List<Integer>> completions(FlowNode node) {
    List<SequenceFlow> flows = paths.outgoing(node);
    if (flows.isEmpty() || is(node, Gateway.Kind.PARALLEL)) {
      return List.of(places(node, flows));
    } else if (choosesOne(node)) {
      return flows.stream().map(flow -> List.of(placeOf(flow))).toList();
    }
    List<SequenceFlow> always =
        flows.stream().filter(flow -> flow.condition() == null && !isDefault(node, flow)).toList();
    List<SequenceFlow> conditional = conditional(node);
    List<List<SequenceFlow>> choices = new ArrayList<>();
    for (int holding = always.isEmpty() ? 1 : 0; holding < 1 << conditional.size(); holding++) {
      List<SequenceFlow> taken = new ArrayList<>(always);
      BitSet.valueOf(new long[] {holding}).stream().forEach(i -> taken.add(conditional.get(i)));
      choices.add(taken);
    }
    if (always.isEmpty()) {
      flows.stream()
          .filter(flow -> isDefault(node, flow))
          .forEach(flow -> choices.add(List.of(flow)));
    }
    return choices.stream().map(taken -> places(node, taken)).toList();
  }

  /** Returns the same for each boundary event. If that does not interrupt, the node goes on. */
  List<List<Integer>> boundaryEvents(FlowNode node) {
    List<List<Integer>> all = new ArrayList<>();
    for (BoundaryEvent event : paths.boundaryEvents(node)) {
      if (!paths.isCompensation(event)) {
        List<Integer> places = new ArrayList<>(List.of(placeOf(event)));
        places.addAll(
            Collections.nCopies(event.interrupting() ? 0 : quantity(node), placeOf(node)));
        all.add(places);
      }
    }
    return all;
  }

  private List<Integer> places(FlowNode node, List<SequenceFlow> taken) {
    int each =
        node instanceof Activity activity
            ? Math.max(1, activity.activity().completionQuantity())
            : 1;
    return taken.stream()
        .flatMap(flow -> Collections.nCopies(each, placeOf(flow)).stream())
        .toList();
  }

  private List<SequenceFlow> conditional(FlowNode node) {
    return is(node, Gateway.Kind.PARALLEL)
        ? List.of()
        : paths.outgoing(node).stream()
            .filter(flow -> flow.condition() != null && !isDefault(node, flow))
            .toList();
  }

  private static boolean isDefault(FlowNode node, SequenceFlow flow) {
    return flow.id().equals(node.node().defaultFlow());
  }

  private static boolean choosesOne(FlowNode node) {
    return is(node, Gateway.Kind.EXCLUSIVE) || is(node, Gateway.Kind.EVENT_BASED);
  }

  private static boolean is(FlowNode node, Gateway.Kind kind) {
    return node instanceof Gateway gateway && gateway.kind() == kind;
  }
}
