package org.tokenway.command;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.StepTarget;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Journal;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Rewind;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Work;

/** Decides which ways back a request may take. The kernel knows which are safe. */
final class StepsBack {
  private StepsBack() {}

  /** Finds the way back to a completed task, unless it is somebody else's or too late. */
  static Rewind withdrawal(Execution root, HistoricTaskInstance task) {
    Caller caller = root.context().caller();
    if (!caller.is(task.getAssignee()) && !caller.is(task.getOnBehalfOf())) {
      caller.requireAdmin("withdraw another user's task");
    }
    Function<String, RuntimeException> tooLate =
        why ->
            new InvalidArgumentException("Task " + task.getId() + " cannot be withdrawn: " + why);
    if (task.getEndTime() == null || task.getDeleteReason() != null) {
      throw tooLate.apply("it was not completed");
    }
    Rewind way =
        Rewind.toTask(root, ExecutionId.parse(task.getId()))
            .filter(Rewind::isSafe)
            .orElseThrow(
                () -> tooLate.apply("it was not a step by itself, or the request has moved on"));
    if (way.restored().stream().anyMatch(token -> token.alive() && token.cause() > 0)) {
      throw tooLate.apply("it has been joined with the work of others");
    }
    objection(way, null)
        .ifPresent(
            why -> {
              throw tooLate.apply(why);
            });
    return way;
  }

  static Step reject(ActiveTask task) {
    Assignments.requireNotDelegated(task);
    Function<String, RuntimeException> refused =
        why ->
            new InvalidArgumentException(
                "Task "
                    + task.getId()
                    + " cannot be rejected to the previous step: "
                    + why
                    + ". Return it to a step or to the requester instead");
    Rewind way =
        Rewind.toPrevious(task.getExecution())
            .filter(Rewind::isSafe)
            .orElseThrow(() -> refused.apply("there is none to go back to"));
    objection(way, task)
        .ifPresent(
            why -> {
              throw refused.apply(why);
            });
    return sendBack(task, way.step("Rejected"));
  }

  /**
   * Says whose work going back would undo, or that it would repeat something automatic.
   *
   * @param own the task that is given up on purpose; with one, no other may be open
   */
  private static Optional<String> objection(Rewind way, @Nullable ActiveTask own) {
    List<Execution> cancelled = way.cancelled();
    List<Work> since =
        Stream.concat(
                way.undone().stream().map(Journal.Entry::work),
                cancelled.stream()
                    .map(Execution::state)
                    .filter(state -> !state.token.aside() || state.work.tasks() > 0)
                    .map(state -> state.work))
            .toList();
    if (since.stream().anyMatch(Work::effect)
        || way.steps().stream().anyMatch(step -> step.work().effect())) {
      return Optional.of("automatic work would be repeated");
    } else if (since.stream()
        .anyMatch(work -> work.tasks() > 0 || (own == null && work.claimed()))) {
      return Optional.of("somebody else has acted since");
    }
    boolean othersOpen =
        own != null
            && cancelled.stream()
                .flatMap(execution -> execution.subtree().stream())
                .flatMap(execution -> execution.task().stream())
                .anyMatch(open -> !open.equals(own));
    return othersOpen ? Optional.of("others have tasks beside it") : Optional.empty();
  }

  static List<StepTarget> returnTargets(ActiveTask task) {
    // A called process may use an id of its caller's, and then the nearer step is meant.
    var seen = new HashSet<String>();
    return Rewind.allFrom(task.getExecution()).stream()
        .map(StepsBack::targetOf)
        .filter(target -> seen.add(target.getActivityId()))
        .toList();
  }

  private static StepTarget targetOf(Rewind way) {
    Journal.Entry step = way.steps().get(0);
    return Target.of(way.scope().graph().node(step.nodeId()), step.work().actor());
  }

  static Step returnTo(ActiveTask task, String activityId) {
    Assignments.requireNotDelegated(task);
    Rewind chosen =
        Rewind.allFrom(task.getExecution()).stream()
            .filter(way -> targetOf(way).getActivityId().equals(activityId))
            .findFirst()
            .orElseThrow(
                () ->
                    new InvalidArgumentException(
                        "Task "
                            + task.getId()
                            + " cannot go back to '"
                            + activityId
                            + "', only to "
                            + returnTargets(task).stream()
                                .map(StepTarget::getActivityId)
                                .toList()));
    return sendBack(task, chosen.step("Returned"));
  }

  /** The task stays among those that the caller has done, and its request in the caller's sight. */
  private static Step sendBack(ActiveTask task, Step back) {
    return Assignments.callerOf(task).is(task.details().barred)
        ? back
        : Assignments.take(task).then(back);
  }

  /** Goes to the requester's own first step if the model has one, and otherwise starts over. */
  static Step returnToRequester(ActiveTask task) {
    Assignments.requireNotDelegated(task);
    Execution root = task.getExecution().root();
    String requester =
        root.requester()
            .orElseThrow(
                () ->
                    new InvalidArgumentException(
                        "Instance " + root.id() + " has no requester: no user started it"));
    if (task.getExecution().node().behavior() instanceof ResubmitBehavior) {
      throw new InvalidArgumentException(
          "Instance " + root.id() + " is with its requester already");
    }
    Optional<Journal.Entry> first =
        root.contents().journal.entries.stream()
            .findFirst()
            .filter(
                step ->
                    step.reach() == Journal.Reach.ALONE
                        && step.inputs().get(0).cause() == 0
                        && requester.equals(step.work().actor()));
    return sendBack(
        task,
        first
            .map(step -> new Rewind(root, List.of(step)).step("Returned"))
            .orElseGet(() -> startOver(root, "Returned")));
  }

  static Step withdrawRequest(Execution root) {
    List<Journal.Entry> steps =
        root.contents().journal.entries.stream().filter(Journal.Entry::isStep).toList();
    // After a resubmission, the one step so far is the requester's own.
    if (steps.size() == 1
        && root.requester().equals(Optional.ofNullable(steps.get(0).work().actor()))) {
      var way = new Rewind(root, steps);
      if (way.isSafe() && objection(way, null).isEmpty()) {
        return way.step("Withdrawn");
      }
    }
    if (!root.state().work.isUntouched() || root.requester().isEmpty()) {
      throw new InvalidArgumentException(
          "Request "
              + root.id()
              + " cannot be withdrawn: somebody has acted on it, or automatic work would be repeated. It can still be cancelled");
    }
    return startOver(root, "Withdrawn");
  }

  private static Step startOver(Execution root, String reason) {
    if (root.state().interrupted) {
      throw new InvalidArgumentException(
          "Instance " + root.id() + " cannot start over, since an event has taken it over");
    }
    return Relocation.startOver(Node.helperId(root.graph().key(), ResubmitBehavior.PURPOSE), reason)
        .on(any -> root);
  }

  static Step resubmit(ActiveTask task, @Nullable Map<String, ?> variables) {
    if (!task.isReturned()) {
      throw new InvalidArgumentException(
          "Task " + task.getId() + " was neither returned nor withdrawn");
    }
    return Assignments.complete(task, variables);
  }
}
