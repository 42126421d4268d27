package org.tokenway.migration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.StepTarget;
import org.tokenway.behavior.CallActivityBehavior;
import org.tokenway.behavior.CatchBehavior;
import org.tokenway.behavior.CompensationBehavior;
import org.tokenway.behavior.EventGatewayBehavior;
import org.tokenway.behavior.ForwardingBehavior;
import org.tokenway.behavior.MultiInstanceBehavior;
import org.tokenway.behavior.net.NetBehavior;
import org.tokenway.behavior.signing.UserTaskBehavior;
import org.tokenway.command.Target;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;

/** Tells which nodes can take over what another has begun. */
final class Kinds {
  private Kinds() {}

  /** Tells whether two nodes are the same in all that a running execution has built on. */
  static boolean match(Node one, Node other) {
    return traitsOf(one).equals(traitsOf(other));
  }

  private static List<@Nullable Object> traitsOf(Node node) {
    ActivityBehavior behavior = ForwardingBehavior.innermost(node);
    var traits =
        new ArrayList<@Nullable Object>(
            Arrays.asList(node.type(), behavior.getClass(), behavior.isTriggerable()));
    if (behavior instanceof MultiInstanceBehavior loop) {
      traits.addAll(
          Arrays.asList(
              loop.sequential(),
              loop.input().collection() == null,
              loop.input().elementVariable(),
              loop.output()));
    } else if (behavior instanceof UserTaskBehavior step && step.rule() != null) {
      traits.addAll(List.of(step.rule().quorum(), step.rule().isPercentage()));
    }
    return traits;
  }

  static boolean isEventGateway(Node node) {
    return ForwardingBehavior.innermost(node) instanceof EventGatewayBehavior;
  }

  static boolean awaitsEvents(Node node) {
    return isEventGateway(node) || ForwardingBehavior.innermost(node) instanceof CatchBehavior;
  }

  static boolean isNet(ProcessGraph graph) {
    return graph.node(graph.key()).behavior() instanceof NetBehavior;
  }

  /**
   * Returns the elements of the source that instances depend on and the target lacks, each with
   * those that could stand for it.
   */
  static Map<StepTarget, List<StepTarget>> unmatched(ProcessGraph source, ProcessGraph target) {
    Set<String> needed =
        source.nodes().values().stream()
            .flatMap(Kinds::needs)
            .map(Node::elementIdOf)
            .collect(Collectors.toSet());
    List<Node> offered = elementsOf(target);
    var unmatched = new LinkedHashMap<StepTarget, List<StepTarget>>();
    for (Node node : elementsOf(source)) {
      if (needed.contains(node.id()) && !target.nodes().containsKey(node.id())) {
        unmatched.put(
            Target.of(node, null),
            offered.stream()
                .filter(other -> match(node, other))
                .map(other -> Target.of(other, null))
                .toList());
      }
    }
    return Collections.unmodifiableMap(unmatched);
  }

  private static List<Node> elementsOf(ProcessGraph graph) {
    return graph.nodes().values().stream()
        .filter(node -> node.id().equals(Node.elementIdOf(node.id())))
        .sorted(Comparator.comparing(Node::id))
        .toList();
  }

  /**
   * Returns a node if an instance can stay at it or has to compensate it, and the events that it
   * subscribes to.
   */
  private static Stream<String> needs(Node node) {
    ActivityBehavior behavior = ForwardingBehavior.innermost(node);
    boolean stays =
        behavior instanceof UserTaskBehavior
            || behavior instanceof CallActivityBehavior
            || behavior instanceof CompensationBehavior
            || awaitsEvents(node)
            || behavior.isTriggerable()
            || !behavior.members().isEmpty()
            || node.async().before()
            || node.async().after()
            || Outline.portsOf(node).size() > 1
            || node.compensatedBy() != null;
    return Stream.concat(
        stays ? Stream.of(node.id()) : Stream.empty(),
        node.catchers().stream()
            .filter(catcher -> !(catcher.trigger() instanceof Fault.Catch))
            .map(Catcher::eventId));
  }
}
