package org.tokenway.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.behavior.signing.RepeatedStep;
import org.tokenway.behavior.signing.Signer;
import org.tokenway.behavior.signing.VoteRule;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Step;

/** Decides on votes, and on adding and removing signers. */
final class Signings {
  private Signings() {}

  static Step vote(ActiveTask task, boolean approve, @Nullable Map<String, ?> variables) {
    if (Panel.find(task.getExecution()).map(panel -> panel.behavior().rule()).isEmpty()) {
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
    if (userId.equals(holder)
        || yetToSign(panel).anyMatch(signer -> signer.user().equals(userId))) {
      throw alreadySigns(task, userId);
    }
    requireRoomFor(task, userId);
    var added = new Signer(userId, Assignments.callerOf(task).userId(), false);
    Step take = same -> task.claim(position == SignerPosition.BEFORE ? holder : task.getAssignee());
    return take.then(
        RepeatedStep.around(panel)
            .filter(any -> position == SignerPosition.BESIDE)
            .map(repeated -> repeated.add(task.getExecution(), added))
            .orElseGet(() -> panel.add(task.getExecution(), added, position)));
  }

  /** Refuses a user who is barred from a task's step, or would have two votes in it. */
  static void requireRoomFor(ActiveTask task, String userId) {
    task.requireNotBarred(userId);
    if (!userId.equals(task.details().holder())) {
      requireNoOtherSeat(task, userId, signer -> true);
    }
  }

  /** Does the same for a user who is about to claim or complete a task. Offers bind nobody. */
  static void requireFreeToTake(ActiveTask task, @Nullable String userId) {
    task.requireNotBarred(userId);
    if (userId != null && task.getAssignee() == null) {
      requireNoOtherSeat(
          task,
          Access.actingFor(task)
              .filter(any -> Assignments.callerOf(task).is(userId))
              .orElse(userId),
          signer -> !signer.offered());
    }
  }

  private static void requireNoOtherSeat(ActiveTask task, String userId, Predicate<Signer> counts) {
    Optional<Panel> panel = Panel.find(task.getExecution());
    if (panel.isPresent()
        && !Panel.queueOf(task.getExecution()).get(0).user().equals(userId)
        && Stream.concat(panel.get().signed().stream(), panel.get().yetToSign())
            .filter(counts)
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
        yetToSign(panel)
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
    return RepeatedStep.around(panel)
        .map(repeated -> repeated.remove(userId))
        .orElseGet(() -> panel.remove(userId));
  }

  private static Stream<Signer> yetToSign(Panel panel) {
    return RepeatedStep.around(panel).map(RepeatedStep::yetToSign).orElseGet(panel::yetToSign);
  }

  static Signers view(ActiveTask task) {
    Panel panel = Panel.of(task.getExecution());
    Optional<RepeatedStep> repeated = RepeatedStep.around(panel);
    List<String> open =
        users(
            repeated.map(RepeatedStep::panels).orElse(List.of(panel)).stream()
                .flatMap(each -> each.turns().stream())
                .map(turn -> Panel.queueOf(turn).get(0)));
    var waiting = new ArrayList<>(users(yetToSign(panel)));
    open.forEach(waiting::remove);
    return new View(
        panel.behavior().rule() != null,
        repeated.map(RepeatedStep::seats).orElse(panel.seats()),
        repeated.map(RepeatedStep::seats).orElse(panel.required()),
        repeated.map(RepeatedStep::completed).orElse(panel.approvals()),
        panel.rejections(),
        users(panel.signed().stream()),
        open,
        List.copyOf(waiting));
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
