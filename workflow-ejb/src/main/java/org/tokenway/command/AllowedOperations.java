package org.tokenway.command;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.tokenway.api.ApprovalOperation;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.SuspendedException;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;

/** Finds what the caller can do with a task now. */
final class AllowedOperations {
  /** Stands in for the user whom an operation has yet to be given. No user can have this id. */
  private static final String SOMEBODY = " ";

  private AllowedOperations() {}

  static Set<ApprovalOperation> of(ActiveTask task) {
    var allowed = EnumSet.allOf(ApprovalOperation.class);
    allowed.removeIf(
        operation ->
            task.getExecution().state().suspended || !succeeds(() -> allows(operation, task)));
    return Collections.unmodifiableSet(allowed);
  }

  /** Asks the operation's own decision, which changes nothing, so that the two cannot disagree. */
  private static boolean allows(ApprovalOperation operation, ActiveTask task) {
    Caller caller = Assignments.callerOf(task);
    boolean ownersToo =
        EnumSet.of(ApprovalOperation.RELEASE, ApprovalOperation.REASSIGN, ApprovalOperation.COPY)
            .contains(operation);
    if (!Access.mayWork(task) && !(ownersToo && caller.is(task.getOwner()))) {
      return false;
    }
    return switch (operation) {
      case CLAIM ->
          task.getAssignee() == null
              && decided(Assignments.claim(task, requireNonNullElse(caller.userId(), SOMEBODY)));
      case RELEASE ->
          task.getAssignee() != null
              && !task.candidates().isEmpty()
              && decided(Assignments.release(task));
      case REASSIGN, COPY -> true;
      case DELEGATE -> decided(Assignments.delegate(task, SOMEBODY));
      case RESOLVE -> decided(Assignments.resolve(task, null));
      case COMPLETE -> decided(Assignments.complete(task, null));
      case VOTE -> decided(Signings.vote(task, true, null));
      case RESUBMIT -> decided(StepsBack.resubmit(task, null));
      case REJECT -> decided(StepsBack.reject(task));
      case RETURN -> !task.details().delegated && !StepsBack.returnTargets(task).isEmpty();
      case RETURN_TO_REQUESTER -> decided(StepsBack.returnToRequester(task));
      case JUMP ->
          caller.isAdmin()
              && !Jumps.targets(task).isEmpty()
              && decided(Assignments.complete(task, null));
      case ADD_SIGNER -> decided(Signings.add(task, SOMEBODY, SignerPosition.AFTER));
    };
  }

  private static boolean decided(Object decision) {
    return Objects.nonNull(decision);
  }

  static boolean succeeds(BooleanSupplier decision) {
    try {
      return decision.getAsBoolean();
    } catch (InvalidArgumentException
        | NotAllowedException
        | ObjectNotFoundException
        | SuspendedException refused) {
      return false;
    }
  }
}
