package org.tokenway.command;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalOperation;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Substitute;
import org.tokenway.behavior.mail.TaskMail;
import org.tokenway.behavior.net.Actors;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Rewind;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.TaskDetails;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.IdentityStore;
import org.tokenway.kernel.port.Queries;

/**
 * The approval service.
 *
 * @param commands runs its commands
 * @param queries finds the tasks that have ended
 * @param mail sends reminders
 */
public record ApprovalCommands(CommandExecutor commands, Queries queries, TaskMail mail)
    implements ApprovalService {
  @Override
  public Set<ApprovalOperation> getAllowedOperations(String taskId) {
    return commands.read(
        "getAllowedOperations", context -> AllowedOperations.of(Access.readTask(context, taskId)));
  }

  @Override
  public void complete(
      String taskId, @Nullable Map<String, ?> variables, @Nullable String comment) {
    new TaskCall("complete", taskId, null, comment)
        .byWorker(commands, task -> Assignments.complete(task, variables));
  }

  @Override
  public void completeAndAssign(
      String taskId, @Nullable Map<String, ?> variables, List<String> nextActors) {
    List<String> actors =
        Texts.required("The next actors", nextActors).stream()
            .map(actor -> Texts.name("An actor", actor))
            .toList();
    new TaskCall("complete", taskId, String.join(", ", actors), null)
        .byWorker(
            commands,
            task -> {
              Assignments.callerOf(task).requireAdmin("name the next actors");
              return Actors.naming(
                  actors, task.getExecution(), Assignments.complete(task, variables));
            });
  }

  @Override
  public void vote(
      String taskId,
      boolean approve,
      @Nullable Map<String, ?> variables,
      @Nullable String comment) {
    new TaskCall("vote", taskId, approve, comment)
        .byWorker(commands, task -> Signings.vote(task, approve, variables));
  }

  @Override
  public void release(String taskId, @Nullable String reason) {
    new TaskCall("release", taskId, null, reason).byManager(commands, Assignments::release);
  }

  @Override
  public void reassign(String taskId, String userId, @Nullable String reason) {
    new TaskCall("reassign", taskId, user(userId), reason)
        .byManager(commands, task -> Assignments.reassign(task, user(userId)));
  }

  @Override
  public void delegate(String taskId, String userId, @Nullable String reason) {
    new TaskCall("delegate", taskId, user(userId), reason)
        .byWorker(commands, task -> Assignments.delegate(task, user(userId)));
  }

  @Override
  public void resolve(String taskId, @Nullable Map<String, ?> variables, @Nullable String comment) {
    new TaskCall("resolve", taskId, null, comment)
        .byWorker(commands, task -> Assignments.resolve(task, variables));
  }

  @Override
  public void withdraw(String completedTaskId, @Nullable String reason) {
    Texts.remark("The reason", reason);
    commands.change(
        "withdraw",
        context -> {
          Execution root = context.trees().lock(ExecutionId.parse(completedTaskId).withNumber(0));
          Rewind way = withdrawal(root, completedTaskId);
          context.recordOperation(
              way.scope(),
              new Operation(
                  "withdraw", Node.elementIdOf(way.steps().get(0).nodeId()), reason, null));
          context.run(way.scope(), way.step("Withdrawn"));
        });
  }

  @Override
  public boolean canWithdraw(String completedTaskId) {
    return commands.read(
        "canWithdraw",
        context ->
            AllowedOperations.succeeds(
                () ->
                    Objects.nonNull(
                        withdrawal(
                            context.trees().read(ExecutionId.parse(completedTaskId).withNumber(0)),
                            completedTaskId))));
  }

  private Rewind withdrawal(@Nullable Execution root, String taskId) {
    HistoricTaskInstance task = queries.historicTasks().taskId(taskId).singleResult();
    if (root == null || task == null) {
      throw new ObjectNotFoundException(
          "No running instance has a task with the id '" + taskId + "'");
    }
    return StepsBack.withdrawal(Access.active(root), task);
  }

  @Override
  public void withdrawRequest(String processInstanceId, @Nullable String reason) {
    forRequester("withdrawRequest", processInstanceId, reason, StepsBack::withdrawRequest);
  }

  @Override
  public boolean canWithdrawRequest(String processInstanceId) {
    return commands.read(
        "canWithdrawRequest",
        context ->
            AllowedOperations.succeeds(
                () ->
                    Objects.nonNull(
                        StepsBack.withdrawRequest(
                            Access.ownRequest(
                                context,
                                context.trees().read(ExecutionId.parse(processInstanceId)),
                                processInstanceId,
                                "withdraw a request")))));
  }

  @Override
  public void cancelRequest(String processInstanceId, @Nullable String reason) {
    forRequester(
        "cancelRequest",
        processInstanceId,
        reason,
        root -> {
          if (root.subtree().stream().allMatch(execution -> execution.task().isEmpty())) {
            throw new InvalidArgumentException(
                "Request "
                    + processInstanceId
                    + " waits for nobody any more, so only an administrator can cancel it");
          }
          return Step.cancel(
              requireNonNullElse(Texts.text("The reason", reason), "Cancelled by the requester"));
        });
  }

  private void forRequester(
      String operation,
      String processInstanceId,
      @Nullable String reason,
      Function<Execution, Step> decision) {
    Texts.remark("The reason", reason);
    commands.change(
        operation,
        context -> {
          Execution root = Access.ownRequest(context, processInstanceId, operation);
          Step step = decision.apply(root);
          context.recordOperation(root, new Operation(operation, null, reason, null));
          context.run(root, step);
        });
  }

  @Override
  public void reject(String taskId, @Nullable String reason) {
    new TaskCall("reject", taskId, null, reason).byWorker(commands, StepsBack::reject);
  }

  @Override
  public List<StepTarget> getReturnTargets(String taskId) {
    return commands.read(
        "getReturnTargets", context -> StepsBack.returnTargets(Access.readTask(context, taskId)));
  }

  @Override
  public void returnTo(String taskId, String activityId, @Nullable String reason) {
    new TaskCall("returnTo", taskId, Texts.required("The target", activityId), reason)
        .byWorker(commands, task -> StepsBack.returnTo(task, activityId));
  }

  @Override
  public void returnToRequester(String taskId, @Nullable String reason) {
    new TaskCall("returnToRequester", taskId, null, reason)
        .byWorker(commands, StepsBack::returnToRequester);
  }

  @Override
  public void resubmit(
      String taskId, @Nullable Map<String, ?> variables, @Nullable String comment) {
    new TaskCall("resubmit", taskId, null, comment)
        .byWorker(commands, task -> StepsBack.resubmit(task, variables));
  }

  @Override
  public List<StepTarget> getJumpTargets(String taskId) {
    return commands.read(
        "getJumpTargets", context -> Jumps.targets(Access.readTask(context, taskId)));
  }

  @Override
  public void jump(
      String taskId,
      String activityId,
      @Nullable Map<String, ?> variables,
      @Nullable String reason) {
    new TaskCall("jump", taskId, Texts.required("The target", activityId), reason)
        .byWorker(commands, task -> Jumps.jump(task, activityId, false, variables));
  }

  @Override
  public void jumpAcrossLines(
      String taskId,
      String activityId,
      @Nullable Map<String, ?> variables,
      @Nullable String reason) {
    new TaskCall("jump", taskId, Texts.required("The target", activityId), reason)
        .byWorker(commands, task -> Jumps.jump(task, activityId, true, variables));
  }

  @Override
  public Signers getSigners(String taskId) {
    return commands.read("getSigners", context -> Signings.view(Access.readTask(context, taskId)));
  }

  @Override
  public void addSigner(
      String taskId, String userId, SignerPosition position, @Nullable String reason) {
    String operation =
        switch (Texts.required("The position", position)) {
          case BEFORE -> "addSignerBefore";
          case AFTER -> "addSignerAfter";
          case BESIDE -> "addSignerBeside";
        };
    new TaskCall(operation, taskId, user(userId), reason)
        .byWorker(commands, task -> Signings.add(task, user(userId), position));
  }

  @Override
  public void removeSigner(String taskId, String userId, @Nullable String reason) {
    // Somebody who has put a signer before their own task has no open task to ask through.
    new TaskCall("removeSigner", taskId, user(userId), reason)
        .byAnybody(commands, task -> Signings.remove(task, user(userId)));
  }

  @Override
  public void copyTo(String taskId, Collection<String> userIds, @Nullable String comment) {
    List<String> users =
        Texts.required("The users", userIds).stream()
            .map(ApprovalCommands::user)
            .distinct()
            .toList();
    if (users.isEmpty()) {
      throw new InvalidArgumentException("A copy must go to at least one user");
    }
    new TaskCall("copyTo", taskId, String.join(", ", users), comment)
        .byManager(
            commands,
            task ->
                execution ->
                    users.forEach(
                        user -> execution.context().store().notes().copy(execution.id(), user)));
  }

  @Override
  public void remind(String taskId) {
    new TaskCall("remind", taskId, null, null)
        .byAnybody(
            commands,
            task -> {
              Caller caller = Assignments.callerOf(task);
              if (!caller.is(task.getExecution().requester().orElse(null))) {
                caller.requireAdmin("send a reminder for another user's request");
              }
              return same -> mail.remind(task);
            });
  }

  @Override
  public @Nullable String getTaker(String taskId) {
    return commands.find(
        "getTaker",
        context ->
            queries.historicTasks().taskId(taskId).singleResult() instanceof TaskDetails task
                    && task.details().cancelReason == null
                    && Access.mayKnowTaker(context, task)
                ? task.getAssignee()
                : null);
  }

  @Override
  public void setSubstitute(String userId, String substituteId, Instant from, Instant until) {
    if (user(userId).equals(user(substituteId))
        || !Texts.required("The start", from).isBefore(Texts.required("The end", until))) {
      throw new InvalidArgumentException(
          "A substitute must be another user, for a time that ends after it begins");
    }
    changeSubstitute(
        "setSubstitute",
        user(userId),
        store -> store.setSubstitute(user(userId), user(substituteId), from, until));
  }

  @Override
  public void removeSubstitute(String userId) {
    changeSubstitute(
        "removeSubstitute", user(userId), store -> store.removeSubstitute(user(userId)));
  }

  private void changeSubstitute(String operation, String userId, Consumer<IdentityStore> change) {
    commands.change(
        operation,
        context -> {
          requireSelf(context, userId, "choose another user's substitute");
          context.store().identities().lock();
          change.accept(context.store().identities());
        });
  }

  @Override
  public @Nullable Substitute getSubstitute(String userId) {
    return commands.find(
        "getSubstitute",
        context -> {
          requireSelf(context, user(userId), "ask for another user's substitute");
          return context.store().identities().substituteOf(user(userId)).orElse(null);
        });
  }

  private static void requireSelf(CommandContext context, String userId, String action) {
    if (!context.caller().is(userId)) {
      context.caller().requireAdmin(action);
    }
  }

  private static String user(String userId) {
    return Texts.name("The id of a user", userId).strip();
  }
}
