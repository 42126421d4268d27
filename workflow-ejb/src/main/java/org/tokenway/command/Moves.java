package org.tokenway.command;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.StepTarget;
import org.tokenway.behavior.EventGatewayBehavior;
import org.tokenway.behavior.Lines;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Holdups;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Step;

/** Decides where an operator may put a token whose activity is given up. */
final class Moves {
  private static final Pattern NO_STOP = Pattern.compile("(start|boundary|intermediateThrow)Event");
  private static final Pattern JUNCTION = Pattern.compile(".*Gateway|synchronizer|startNode");

  private Moves() {}

  static List<StepTarget> targets(Execution execution) {
    return stepOf(execution).filter(step -> !step.state().suspended).stream()
        .flatMap(Moves::onLineOf)
        .map(node -> Target.of(node, null))
        .toList();
  }

  static Step move(Execution execution, String activityId) {
    Function<String, RuntimeException> refused =
        why ->
            new InvalidArgumentException(
                "Execution %s, at %s, cannot move to '%s': %s"
                    .formatted(execution.id(), execution.place(), activityId, why));
    Execution step = stepOf(execution).orElseThrow(() -> refused.apply("it is no token in a flow"));
    String target =
        onLineOf(step)
            .map(Node::id)
            .filter(id -> Node.elementIdOf(id).equals(activityId))
            .findFirst()
            .orElseThrow(() -> refused.apply("that is none of the elements on its line"));
    // An event takes a token from an event-based gateway to mean that it has happened.
    String origin =
        step.node().behavior() instanceof EventGatewayBehavior ? target : step.node().id();
    return Relocation.abandonFor(target, origin, "Moved").on(any -> step);
  }

  private static Stream<Node> onLineOf(Execution step) {
    // A request that is back with its requester stands in front of its start.
    List<String> positions =
        step.node().behavior() instanceof ResubmitBehavior resubmit
            ? resubmit.startsOf(step.parent())
            : List.of(step.node().id());
    if (positions.size() != 1) {
      return Stream.empty();
    }
    return new Lines(step.graph())
        .through(step.graph().node(positions.get(0))).stream()
            .map(step.graph()::node)
            .filter(node -> node.id().equals(step.node().id()) || isWorthGoingTo(node));
  }

  /** Leaves out what a token would only pass through. */
  private static boolean isWorthGoingTo(Node node) {
    String type = String.valueOf(node.type());
    return JUNCTION.matcher(type).matches()
        ? node.outgoing().size() > 1
        : !NO_STOP.matcher(type).matches();
  }

  /**
   * Returns the execution that flows lead from: the given one, or the step that it is a part of.
   */
  private static Optional<Execution> stepOf(Execution execution) {
    if (execution.state().role == Role.INSTANCE
        || Holdups.isAside(execution.state(), execution.node())) {
      return Optional.empty();
    }
    Execution step = execution.state().role == Role.GUARD ? execution.parent() : execution;
    while (!step.parent().node().behavior().keepsJournal()) {
      if (!isPartOf(step.node(), step.parent().node())) {
        return Optional.empty();
      }
      step = step.parent();
    }
    return Optional.of(step).filter(Moves::isInFlow);
  }

  private static boolean isPartOf(Node inner, Node outer) {
    return "activity".equals(outer.type())
        || Node.elementIdOf(inner.id()).equals(Node.elementIdOf(outer.id()));
  }

  /** Neither an event sub-process is, nor what the engine does between the model's elements. */
  private static boolean isInFlow(Execution step) {
    String id = step.node().id();
    String element = Node.elementIdOf(id);
    return (id.equals(element)
            || id.equals(Node.helperId(element, "loop"))
            || step.node().behavior() instanceof ResubmitBehavior)
        && step.parent().node().catchers().stream()
            .noneMatch(catcher -> catcher.handlerId().equals(id));
  }
}
