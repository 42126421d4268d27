package org.tokenway.command;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.behavior.AdHocBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Subscription;

/** Turns an operator's call on one execution into a step, or refuses it before anything changes. */
final class Decisions {
  private Decisions() {}

  static Step trigger(Execution execution, @Nullable Map<String, ?> variables) {
    if (!execution.node().behavior().awaitsTrigger(execution)
        || execution.state().phase != Phase.RUNNING
        || execution.state().role != Role.ELEMENT) {
      throw new InvalidArgumentException(named(execution) + " does not wait for a trigger");
    }
    return Step.resume(execution.context().encode(variables));
  }

  /**
   * The execution may be the one that waits, or the activity or instance that a guard waits for.
   */
  static Step deliver(Subscription event, Execution execution, @Nullable Map<String, ?> variables) {
    Execution waiting =
        Stream.concat(Stream.of(execution), execution.guards().stream())
            .filter(candidate -> event.equals(candidate.state().subscription))
            .findFirst()
            .orElseThrow(
                () ->
                    new ObjectNotFoundException(
                        named(execution) + " does not wait for '" + event.name() + "'"));
    return Step.fire(execution.context().encode(variables)).on(same -> waiting);
  }

  static Step startIn(Execution scope, String activityId) {
    return adHoc(scope).enabled(scope).stream()
        .filter(nodeId -> Node.elementIdOf(nodeId).equals(activityId))
        .findFirst()
        .map(nodeId -> Step.start(List.of(Start.at(nodeId))))
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    "Activity '" + activityId + "' is not enabled in " + scope.place()));
  }

  static AdHocBehavior adHoc(Execution scope) {
    return AdHocBehavior.of(scope)
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    named(scope) + " is not a running ad-hoc sub-process"));
  }

  private static String named(Execution execution) {
    return "Execution " + execution.id() + ", at " + execution.place() + ",";
  }
}
