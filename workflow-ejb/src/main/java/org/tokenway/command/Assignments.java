package org.tokenway.command;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.api.TaskListener;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Step;

/** Decides on the operations that change who has a task, and on completing it. */
final class Assignments {
  private Assignments() {}

  static Step claim(ActiveTask task, String userId) {
    Caller caller = callerOf(task);
    String assignee = task.getAssignee();
    if (!caller.is(userId) && !caller.isAdmin()) {
      throw caller.refusal("claim a task for somebody else");
    } else if (assignee != null && !assignee.equals(userId)) {
      throw new TaskAlreadyClaimedException(task.getId(), assignee);
    }
    Signings.requireFreeToTake(task, userId);
    Optional<String> absent = Access.actingFor(task).filter(any -> caller.is(userId));
    return same -> {
      task.claim(userId);
      absent.ifPresent(task::actFor);
    };
  }

  static Step release(ActiveTask task) {
    requireNotDelegated(task);
    if (task.candidates().isEmpty() && !callerOf(task).isAdmin()) {
      throw callerOf(task)
          .refusal("give up task " + task.getId() + ", since it is offered to nobody else");
    }
    return same -> task.setAssignee(null);
  }

  static Step reassign(ActiveTask task, String userId) {
    Signings.requireRoomFor(task, userId);
    return same -> {
      task.setDelegated(task.details().delegated && !userId.equals(task.getOwner()));
      task.claim(userId);
    };
  }

  static Step delegate(ActiveTask task, String userId) {
    requireNotDelegated(task);
    task.requireNotBarred(userId);
    String owner = holderOf(task, "delegated");
    if (owner.equals(userId)) {
      throw new InvalidArgumentException(
          "Task " + task.getId() + " cannot be delegated to '" + userId + "', who has it");
    }
    return same -> {
      task.setOwner(owner);
      task.setDelegated(true);
      task.claim(userId);
    };
  }

  static Step resolve(ActiveTask task, @Nullable Map<String, ?> variables) {
    if (!task.details().delegated) {
      throw new InvalidArgumentException("Task " + task.getId() + " is not delegated");
    }
    Payload result = task.getExecution().context().encode(variables);
    return execution -> {
      execution.write(result);
      task.setDelegated(false);
      task.setAssignee(task.getOwner());
    };
  }

  static Step complete(ActiveTask task, @Nullable Map<String, ?> variables) {
    requireNotDelegated(task);
    Signings.requireFreeToTake(task, callerOf(task).userId());
    if (TaskListener.EVENTNAME_COMPLETE.equals(task.getEventName())) {
      throw new InvalidArgumentException("Task " + task.getId() + " is being completed already");
    }
    Payload result = task.getExecution().context().encode(variables);
    return take(task).then(task.completion(result));
  }

  /**
   * Whoever decides on a task that nobody has claimed, or as a substitute, becomes its assignee.
   */
  static Step take(ActiveTask task) {
    String user = callerOf(task).userId();
    Optional<String> absent = Access.actingFor(task);
    return same -> {
      if (task.getAssignee() == null || absent.isPresent()) {
        task.setAssignee(user);
      }
      absent.ifPresent(task::actFor);
    };
  }

  /** Returns who has a task or, if nobody has, the caller, who is about to take it. */
  static String holderOf(ActiveTask task, String action) {
    if (task.getAssignee() != null) {
      return requireNonNull(task.details().holder());
    }
    String user = callerOf(task).userId();
    if (user == null) {
      throw new InvalidArgumentException(
          "Task " + task.getId() + " must be claimed before it can be " + action);
    }
    Signings.requireFreeToTake(task, user);
    return Access.actingFor(task).orElse(user);
  }

  static void requireNotDelegated(ActiveTask task) {
    if (task.details().delegated) {
      throw new InvalidArgumentException(
          "Task "
              + task.getId()
              + " is delegated by '"
              + task.getOwner()
              + "', and must be resolved first");
    }
  }

  static Caller callerOf(ActiveTask task) {
    return task.getExecution().context().caller();
  }
}
