package org.tokenway.command;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.StepTarget;
import org.tokenway.behavior.Lines;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Token;

/** Decides where a token may go in place of its outgoing flows. */
final class Jumps {
  private Jumps() {}

  static List<StepTarget> targets(ActiveTask task) {
    return stepOf(task).stream()
        .flatMap(Jumps::onLineOf)
        .map(node -> Target.of(node, null))
        .toList();
  }

  static Step jump(
      ActiveTask task, String activityId, boolean across, @Nullable Map<String, ?> variables) {
    Assignments.callerOf(task).requireAdmin("jump");
    Function<String, RuntimeException> refused =
        why ->
            new InvalidArgumentException(
                "Task " + task.getId() + " cannot jump to '" + activityId + "': " + why);
    Execution step =
        stepOf(task)
            .orElseThrow(() -> refused.apply("completing it would not finish its activity"));
    Optional<Node> onLine =
        onLineOf(step).filter(node -> Node.elementIdOf(node.id()).equals(activityId)).findFirst();
    Node target =
        onLine.orElseGet(
            () -> {
              Node other = step.graph().nodes().get(activityId);
              if (!across || other == null || !"activity".equals(other.type())) {
                throw refused.apply(
                    across
                        ? "that is no activity of a net"
                        : "that is no activity on the same line");
              }
              Set<String> others = Relocation.livingPositions(step.parent(), step);
              Set<String> ahead = step.graph().downstreamOf(List.of(activityId));
              boolean doubled =
                  step.parent()
                      .contents()
                      .waiting()
                      .filter(Token::alive)
                      .anyMatch(token -> ahead.contains(step.graph().edgeOf(token).source()));
              if (doubled
                  || step.graph().downstreamOf(others).contains(activityId)
                  || step.parent().children().stream()
                      .anyMatch(open -> !open.equals(step) && ahead.contains(open.node().id()))) {
                throw refused.apply("it lies before or behind other work that is open");
              }
              return other;
            });
    Step redirect = any -> Relocation.redirect(step, target.id(), onLine.isEmpty());
    return redirect.then(Assignments.complete(task, variables));
  }

  private static Stream<Node> onLineOf(Execution step) {
    return new Lines(step.graph())
        .through(step.node()).stream()
            .filter(id -> !id.equals(step.node().id()))
            .map(step.graph()::node)
            .filter(
                node ->
                    !String.valueOf(node.type()).matches(".*(Event|Gateway|Node)|synchronizer")
                        && !(node.type() == null && node.incoming().isEmpty()));
  }

  /** Returns the execution that flows lead from, if the task is all that it still waits for. */
  private static Optional<Execution> stepOf(ActiveTask task) {
    Execution step = task.getExecution();
    if (Panel.find(step).filter(panel -> panel.yetToSign().count() == 1).isEmpty()) {
      return Optional.empty();
    }
    while (!step.parent().node().behavior().keepsJournal()) {
      Execution around = step.parent();
      if (around.state().role == Role.INSTANCE
          || !around.node().behavior().endsWithNextChild(around)) {
        return Optional.empty();
      }
      step = around;
    }
    return Optional.of(step);
  }
}
