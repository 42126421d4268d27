package org.tokenway.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tokenway.testing.Bpmn;

/** A small random process, and the plainest possible search for a run of it that finishes. */
final class RandomGraph {
  private static final int MAX_STATES = 1_000;

  /** What a node can be. {@code CHOOSY} is a task with a condition on each flow. */
  private enum Kind {
    START,
    TASK,
    CHOOSY,
    EXCLUSIVE,
    PARALLEL,
    INCLUSIVE,
    INTERRUPTING,
    REMINDING,
    END,
    TERMINATE
  }

  /** What the search has found. */
  enum Truth {
    FINISHES,
    ALWAYS_STUCK,
    /** No run finishes, but one can go on for ever without coming to rest. */
    ENDLESS,
    TOO_LARGE
  }

  /** A flow. For the two kinds of boundary event, {@code host} stands in for an incoming one. */
  private record Flow(int from, int to) {}

  private final List<Kind> nodes = new ArrayList<>();
  private final List<Flow> flows = new ArrayList<>();
  private final Map<Integer, Integer> hosts = new HashMap<>();

  RandomGraph(Random random) {
    List<Kind> inner =
        List.of(
            Kind.TASK,
            Kind.TASK,
            Kind.CHOOSY,
            Kind.EXCLUSIVE,
            Kind.EXCLUSIVE,
            Kind.EXCLUSIVE,
            Kind.PARALLEL,
            Kind.PARALLEL,
            Kind.PARALLEL,
            Kind.PARALLEL,
            Kind.PARALLEL,
            Kind.INCLUSIVE);
    nodes.add(Kind.START);
    int size = 3 + random.nextInt(6);
    for (int node = 1; node <= size; node++) {
      nodes.add(inner.get(random.nextInt(inner.size())));
      flows.add(new Flow(node == 1 ? 0 : 1 + random.nextInt(node - 1), node));
    }
    for (int more = 1 + random.nextInt(4); more > 0; more--) {
      int one = 1 + random.nextInt(size);
      int other = 1 + random.nextInt(size);
      boolean back = random.nextInt(5) == 0;
      if (one != other) {
        flows.add(
            back
                ? new Flow(Math.max(one, other), Math.min(one, other))
                : new Flow(Math.min(one, other), Math.max(one, other)));
      }
    }
    for (int node = 1; node <= size; node++) {
      if (nodes.get(node) == Kind.TASK && random.nextInt(3) == 0) {
        hosts.put(nodes.size(), node);
        flows.add(new Flow(nodes.size(), 1 + random.nextInt(size)));
        nodes.add(random.nextInt(4) == 0 ? Kind.REMINDING : Kind.INTERRUPTING);
      }
      if (random.nextInt(8) == 0) {
        flows.add(new Flow(node, nodes.size()));
        nodes.add(random.nextBoolean() ? Kind.END : Kind.TERMINATE);
      }
    }
    if (random.nextInt(6) == 0) {
      flows.add(new Flow(nodes.size(), 1 + random.nextInt(size)));
      nodes.add(Kind.START);
    }
  }

  String toXml() {
    var xml = new StringJoiner("\n");
    for (int node = 0; node < nodes.size(); node++) {
      String signal = "<signalEventDefinition signalRef='s'/>";
      String element =
          switch (nodes.get(node)) {
            case START -> "<startEvent id='n%s'>" + signal + "</startEvent>";
            case TASK, CHOOSY -> "<userTask id='n%s'/>";
            case EXCLUSIVE -> "<exclusiveGateway id='n%s'/>";
            case PARALLEL -> "<parallelGateway id='n%s'/>";
            case INCLUSIVE -> "<inclusiveGateway id='n%s'/>";
            case INTERRUPTING, REMINDING ->
                "<boundaryEvent id='n%%s' attachedToRef='n%s' cancelActivity='%s'>%s</boundaryEvent>"
                    .formatted(hosts.get(node), nodes.get(node) == Kind.INTERRUPTING, signal);
            case END -> "<endEvent id='n%s'/>";
            case TERMINATE -> "<endEvent id='n%s'><terminateEventDefinition/></endEvent>";
          };
      xml.add(element.formatted(node));
    }
    for (int index = 0; index < flows.size(); index++) {
      Flow flow = flows.get(index);
      boolean conditional =
          Set.of(Kind.CHOOSY, Kind.EXCLUSIVE, Kind.INCLUSIVE).contains(nodes.get(flow.from()));
      xml.add(
          "<sequenceFlow id='f%s' sourceRef='n%s' targetRef='n%s'>%s</sequenceFlow>"
              .formatted(
                  index,
                  flow.from(),
                  flow.to(),
                  conditional ? "<conditionExpression>${c}</conditionExpression>" : ""));
    }
    return Bpmn.document("<signal id='s'/>", Bpmn.process("p", xml.toString()));
  }

  /** Tries every move in every state. A state is the sorted flows that hold a token. */
  Truth search() {
    Set<List<Integer>> seen = new HashSet<>();
    for (int node = 0; node < nodes.size(); node++) {
      if (nodes.get(node) == Kind.START) {
        seen.add(out(node));
      }
    }
    Deque<List<Integer>> open = new ArrayDeque<>(seen);
    boolean stuck = false;
    while (!open.isEmpty()) {
      List<Integer> state = open.remove();
      if (state.isEmpty()) {
        return Truth.FINISHES;
      } else if (seen.size() > MAX_STATES || state.size() > 12) {
        return Truth.TOO_LARGE;
      }
      List<List<Integer>> next =
          state.stream().distinct().flatMap(flow -> moves(state, flow).stream()).toList();
      stuck |= next.isEmpty();
      next.stream().filter(seen::add).forEach(open::add);
    }
    return stuck ? Truth.ALWAYS_STUCK : Truth.ENDLESS;
  }

  /** Tells whether some run gets stuck with a token at a parallel join that no run gets past. */
  boolean hasDeadJoin() {
    Set<List<Integer>> seen =
        IntStream.range(0, nodes.size())
            .filter(node -> nodes.get(node) == Kind.START)
            .mapToObj(this::out)
            .collect(Collectors.toCollection(HashSet::new));
    Deque<List<Integer>> open = new ArrayDeque<>(seen);
    Set<Integer> passed = new HashSet<>();
    Set<Integer> stuckAt = new HashSet<>();
    while (!open.isEmpty() && seen.size() <= MAX_STATES) {
      List<Integer> state = open.remove();
      List<Integer> moving =
          state.stream().distinct().filter(flow -> !moves(state, flow).isEmpty()).toList();
      moving.forEach(flow -> passed.add(flows.get(flow).to()));
      moving.forEach(flow -> moves(state, flow).stream().filter(seen::add).forEach(open::add));
      if (moving.isEmpty()) {
        state.forEach(flow -> stuckAt.add(flows.get(flow).to()));
      }
    }
    return stuckAt.stream()
        .anyMatch(node -> nodes.get(node) == Kind.PARALLEL && !passed.contains(node));
  }

  private List<List<Integer>> moves(List<Integer> state, int flow) {
    int node = flows.get(flow).to();
    Kind kind = nodes.get(node);
    List<Integer> in = select(each -> each.to() == node);
    List<Integer> filled = in.stream().filter(state::contains).toList();
    if (kind == Kind.TERMINATE) {
      return List.of(List.of());
    } else if ((kind == Kind.PARALLEL && !filled.equals(in))
        || (kind == Kind.INCLUSIVE
            && state.stream().anyMatch(token -> isAwaited(token, node, in, filled)))) {
      return List.of();
    }
    List<Integer> used = kind == Kind.PARALLEL || kind == Kind.INCLUSIVE ? filled : List.of(flow);
    List<Integer> out = out(node);
    List<List<Integer>> moves = new ArrayList<>();
    for (int subset = out.isEmpty() ? 0 : 1; subset < 1 << out.size(); subset++) {
      List<Integer> taken =
          BitSet.valueOf(new long[] {subset}).stream().mapToObj(out::get).toList();
      if (kind == Kind.CHOOSY
          || kind == Kind.INCLUSIVE
          || taken.size() == (kind == Kind.EXCLUSIVE ? Math.min(1, out.size()) : out.size())) {
        moves.add(after(state, used, taken));
      }
    }
    hosts.forEach(
        (event, host) -> {
          if (host == node) {
            moves.add(
                after(state, nodes.get(event) == Kind.INTERRUPTING ? used : List.of(), out(event)));
          }
        });
    return moves;
  }

  private boolean isAwaited(int token, int join, List<Integer> in, List<Integer> filled) {
    Set<Integer> reached = new HashSet<>();
    follow(token, join, reached);
    return !Collections.disjoint(reached, in) && Collections.disjoint(reached, filled);
  }

  private void follow(int flow, int join, Set<Integer> reached) {
    int node = flows.get(flow).to();
    if (reached.add(flow) && node != join) {
      select(each -> each.from() == node || Objects.equals(hosts.get(each.from()), node))
          .forEach(next -> follow(next, join, reached));
    }
  }

  private static List<Integer> after(List<Integer> state, List<Integer> used, List<Integer> taken) {
    List<Integer> next = new ArrayList<>(state);
    used.forEach(next::remove);
    next.addAll(taken);
    Collections.sort(next);
    return next;
  }

  private List<Integer> out(int node) {
    return select(flow -> flow.from() == node);
  }

  private List<Integer> select(Predicate<Flow> wanted) {
    return IntStream.range(0, flows.size())
        .filter(index -> wanted.test(flows.get(index)))
        .boxed()
        .toList();
  }
}
