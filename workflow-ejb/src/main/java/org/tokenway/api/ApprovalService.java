package org.tokenway.api;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What people do with requests besides completing tasks, alike for BPMN and for nets. Each
 * operation is either refused with nothing changed, or recorded with who, when and why, and leaves
 * an instance that can still finish. Unless a method says otherwise, it is for whoever may complete
 * the task.
 */
public interface ApprovalService {
  /** Returns what the caller can do with a task now. */
  Set<ApprovalOperation> getAllowedOperations(String taskId);

  /** Completes a task, with a comment. In a countersign, that is a vote in favour. */
  void complete(String taskId, @Nullable Map<String, ?> variables, @Nullable String comment);

  /** Completes a task of a net, and names the actors of its next FORM task. For administrators. */
  void completeAndAssign(
      String taskId, @Nullable Map<String, ?> variables, List<String> nextActors);

  /** Completes a task of a countersign, in favour or against. */
  void vote(
      String taskId, boolean approve, @Nullable Map<String, ?> variables, @Nullable String comment);

  /** Gives a task back to its candidates. */
  void release(String taskId, @Nullable String reason);

  /** Hands a task to another user for good. */
  void reassign(String taskId, String userId, @Nullable String reason);

  /** Lends a task to another user, who cannot complete it, only {@link #resolve} it. */
  void delegate(String taskId, String userId, @Nullable String reason);

  /** Gives a delegated task back to its owner. */
  void resolve(String taskId, @Nullable Map<String, ?> variables, @Nullable String comment);

  /**
   * Takes back the caller's completion of a task, which is opened again as a new one. Possible
   * until the next step is claimed or done, anything automatic has run, or a join has merged it
   * with others.
   */
  void withdraw(String completedTaskId, @Nullable String reason);

  /** Tells whether {@link #withdraw} would succeed now. */
  boolean canWithdraw(String completedTaskId);

  /** Takes a request back to its requester, who asks for this before anybody has acted on it. */
  void withdrawRequest(String processInstanceId, @Nullable String reason);

  /** Tells whether {@link #withdrawRequest} would succeed now. */
  boolean canWithdrawRequest(String processInstanceId);

  /** Cancels a request for its requester, at a time when it waits for people. */
  void cancelRequest(String processInstanceId, @Nullable String reason);

  /**
   * Sends a request back to those who did the previous step. Refused if that would undo anybody
   * else's work or repeat anything automatic; {@link #returnTo} may do both.
   */
  void reject(String taskId, @Nullable String reason);

  /** Returns the earlier steps to which going back is safe, nearest first. */
  List<StepTarget> getReturnTargets(String taskId);

  /**
   * Sends a request back to one of its {@link #getReturnTargets}, and cancels all that followed it.
   */
  void returnTo(String taskId, String activityId, @Nullable String reason);

  /** Sends a request back to the user who started it, and cancels all that is open. */
  void returnToRequester(String taskId, @Nullable String reason);

  /** Completes a task that was returned or withdrawn. The request takes the model's way again. */
  void resubmit(String taskId, @Nullable Map<String, ?> variables, @Nullable String comment);

  /** Returns the activities on the same line as a task, earlier and later, nearest first. */
  List<StepTarget> getJumpTargets(String taskId);

  /** Completes a task, and goes on at one of its {@link #getJumpTargets}. For administrators. */
  void jump(
      String taskId,
      String activityId,
      @Nullable Map<String, ?> variables,
      @Nullable String reason);

  /**
   * Jumps, in a net, to an activity on any line that is neither before nor behind other open work.
   * Joins are given dead tokens for the branches that will not come. For administrators.
   */
  void jumpAcrossLines(
      String taskId,
      String activityId,
      @Nullable Map<String, ?> variables,
      @Nullable String reason);

  Signers getSigners(String taskId);

  /**
   * Adds a signer to the step of a task. Unless a quorum decides sooner, the step waits for that
   * signer too.
   */
  void addSigner(String taskId, String userId, SignerPosition position, @Nullable String reason);

  /**
   * Removes a signer who has yet to sign. For whoever added that signer, and for administrators.
   */
  void removeSigner(String taskId, String userId, @Nullable String reason);

  /**
   * Reminds whoever has a task or is offered it: in the audit trail and, if the engine has a mail
   * session, by mail. For the requester, and for administrators.
   */
  void remind(String taskId);

  /**
   * Returns who has or has completed a task that the caller sees or was offered. Null if nobody
   * has, or it is not the caller's to know.
   */
  @Nullable String getTaker(String taskId);

  /** Lets users read a task and its instance. They cannot act on it, and nothing waits for them. */
  void copyTo(String taskId, Collection<String> userIds, @Nullable String comment);

  /**
   * Lets a substitute see and do a user's tasks for a time, recorded as acting for that user. It
   * replaces any earlier one. For that user, and for administrators.
   */
  void setSubstitute(String userId, String substituteId, Instant from, Instant until);

  void removeSubstitute(String userId);

  @Nullable Substitute getSubstitute(String userId);
}
