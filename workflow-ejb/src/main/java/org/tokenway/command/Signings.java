package org.tokenway.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.behavior.signing.Signer;
import org.tokenway.behavior.signing.VoteRule;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Step;

/** Decides on votes, and on adding and removing signers. */
final class Signings {
  private Signings() {}

  static Step vote(ActiveTask task, boolean approve, @Nullable Map<String, ?> variables) {
    if (Panel.of(task.getExecution()).behavior().rule() == null) {
      throw new InvalidArgumentException(
          "Task "
              + task.getId()
              + " is no part of a countersign that counts votes. Complete it, or send the request back");
    }
    var withVote =
        new LinkedHashMap<String, @Nullable Object>(variables == null ? Map.of() : variables);
    withVote.put(VoteRule.VOTE, approve);
    return Assignments.complete(task, withVote);
  }

  static Step add(ActiveTask task, String userId, SignerPosition position) {
    Assignments.requireNotDelegated(task);
    Panel panel = Panel.of(task.getExecution());
    String holder =
        position == SignerPosition.BEFORE
            ? Assignments.holderOf(task, "put behind another signer")
            : task.getAssignee();
    if (userId.equals(holder)) {
      throw alreadySigns(task, userId);
    }
    requireRoomFor(task, userId);
    Step take = same -> task.claim(holder);
    return take.then(
        panel.add(
            task.getExecution(),
            new Signer(userId, Assignments.callerOf(task).userId(), false),
            position));
  }

  /** Refuses a user who is barred from a task's step, or would have two votes in it. */
  static void requireRoomFor(ActiveTask task, String userId) {
    task.requireNotBarred(userId);
    Optional<Panel> panel = Panel.find(task.getExecution());
    boolean hasThisTurn =
        panel.isPresent() && Panel.queueOf(task.getExecution()).get(0).user().equals(userId);
    if (!hasThisTurn
        && panel.stream()
            .flatMap(step -> Stream.concat(step.signed().stream(), step.yetToSign()))
            .anyMatch(signer -> signer.user().equals(userId))) {
      throw alreadySigns(task, userId);
    }
  }

  private static InvalidArgumentException alreadySigns(ActiveTask task, String userId) {
    return new InvalidArgumentException(
        "'" + userId + "' is already a signer of the step of task " + task.getId());
  }

  static Step remove(ActiveTask task, String userId) {
    Panel panel = Panel.of(task.getExecution());
    Signer signer =
        panel
            .yetToSign()
            .filter(each -> each.user().equals(userId))
            .findFirst()
            .orElseThrow(
                () ->
                    new ObjectNotFoundException(
                        "'"
                            + userId
                            + "' is not among those who have yet to sign the step of task "
                            + task.getId()));
    Caller caller = Assignments.callerOf(task);
    if (!caller.is(signer.addedBy())) {
      caller.requireAdmin("remove a signer whom somebody else has chosen");
    }
    return panel.remove(userId);
  }

  static Signers view(ActiveTask task) {
    Panel panel = Panel.of(task.getExecution());
    List<List<Signer>> seats = panel.turns().stream().map(Panel::queueOf).toList();
    return new View(
        panel.behavior().rule() != null,
        panel.seats(),
        panel.required(),
        panel.approvals(),
        panel.rejections(),
        users(panel.signed().stream()),
        users(seats.stream().map(queue -> queue.get(0))),
        users(
            Stream.concat(
                seats.stream().flatMap(queue -> queue.stream().skip(1)),
                panel.waiting().stream())));
  }

  private static List<String> users(Stream<Signer> signers) {
    return signers.map(Signer::user).filter(user -> !user.isEmpty()).toList();
  }

  private record View(
      boolean isCountersign,
      int getSeats,
      int getRequiredApprovals,
      int getApprovals,
      int getRejections,
      List<String> getSigned,
      List<String> getOpen,
      List<String> getWaiting)
      implements Signers {}
}
