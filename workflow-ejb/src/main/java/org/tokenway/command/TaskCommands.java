package org.tokenway.command;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityLink;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.api.TaskListener;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.TaskService;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;

/**
 * The task service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 */
public record TaskCommands(CommandExecutor commands, Queries queries) implements TaskService {
  @Override
  public TaskQuery createTaskQuery() {
    return queries.tasks();
  }

  @Override
  public void claim(String taskId, String userId) {
    Texts.name("The user who claims", userId);
    commands.change(
        "claim",
        context -> {
          ActiveTask task = Access.workOn(context, taskId, "claim");
          String assignee = task.getAssignee();
          if (!context.caller().is(userId) && !context.caller().isAdmin()) {
            throw context.caller().refusal("claim a task for somebody else");
          } else if (assignee == null) {
            change(task, "claim", userId, () -> task.setAssignee(userId));
          } else if (!assignee.equals(userId)) {
            throw new TaskAlreadyClaimedException(taskId, assignee);
          }
        });
  }

  @Override
  public void unclaim(String taskId) {
    assign("unclaim", taskId, null);
  }

  @Override
  public void setAssignee(String taskId, @Nullable String userId) {
    assign("setAssignee", taskId, userId == null ? null : Texts.name("The assignee", userId));
  }

  private void assign(String operation, String taskId, @Nullable String userId) {
    commands.change(
        operation,
        context -> {
          ActiveTask task = Access.manage(context, taskId, "reassign");
          if (userId == null && task.candidates().isEmpty() && !context.caller().isAdmin()) {
            throw context
                .caller()
                .refusal("give up task " + taskId + ", since it is offered to nobody else");
          }
          change(task, operation, userId, () -> task.setAssignee(userId));
        });
  }

  @Override
  public void complete(String taskId, @Nullable Map<String, ?> variables, boolean localScope) {
    commands.change(
        "complete",
        context -> {
          Payload result = context.encode(variables);
          ActiveTask task = Access.workOn(context, taskId, "complete");
          if (TaskListener.EVENTNAME_COMPLETE.equals(task.getEventName())) {
            throw new InvalidArgumentException("Task " + taskId + " is being completed already");
          }
          String user = context.caller().userId();
          Step claim =
              execution -> task.setAssignee(task.getAssignee() == null ? user : task.getAssignee());
          Step keep = execution -> execution.writeLocal(result);
          context.recordOperation(task.getExecution(), "complete", null);
          context.run(
              task.getExecution(),
              claim.then(
                  localScope
                      ? keep.then(task.completion(Payload.EMPTY))
                      : task.completion(result)));
        });
  }

  @Override
  public void setOwner(String taskId, @Nullable String userId) {
    String owner = userId == null ? null : Texts.name("The owner", userId);
    commands.change(
        "setOwner",
        context -> {
          ActiveTask task = Access.manage(context, taskId, "change");
          // An owner can take the task from whoever has it, so nobody becomes one unasked.
          if (!context.caller().is(task.getOwner()) && !context.caller().isAdmin()) {
            throw context.caller().refusal("change the owner of task " + taskId);
          }
          change(task, "setOwner", owner, () -> task.setOwner(owner));
        });
  }

  @Override
  public void setPriority(String taskId, int priority) {
    edit("setPriority", taskId, priority, task -> task.setPriority(priority));
  }

  @Override
  public void setDueDate(String taskId, @Nullable Instant dueDate) {
    if (dueDate != null && Math.abs(dueDate.getEpochSecond()) >= Long.MAX_VALUE / 1000) {
      throw new InvalidArgumentException(
          "The due date " + dueDate + " is too far away to be stored. Give null for none");
    }
    edit("setDueDate", taskId, dueDate, task -> task.setDueDate(dueDate));
  }

  @Override
  public void addCandidateUser(String taskId, String userId) {
    edit(
        "addCandidateUser",
        taskId,
        Texts.name("The candidate user", userId),
        task -> task.addCandidateUser(userId));
  }

  @Override
  public void addCandidateGroup(String taskId, String groupId) {
    edit(
        "addCandidateGroup",
        taskId,
        Texts.name("The candidate group", groupId),
        task -> task.addCandidateGroup(groupId));
  }

  @Override
  public void deleteCandidateUser(String taskId, String userId) {
    edit(
        "deleteCandidateUser",
        taskId,
        Texts.name("The candidate user", userId),
        task -> task.deleteCandidateUser(userId));
  }

  @Override
  public void deleteCandidateGroup(String taskId, String groupId) {
    edit(
        "deleteCandidateGroup",
        taskId,
        Texts.name("The candidate group", groupId),
        task -> task.deleteCandidateGroup(groupId));
  }

  private void edit(
      String operation, String taskId, @Nullable Object argument, Consumer<ActiveTask> edit) {
    commands.change(
        operation,
        context -> {
          ActiveTask task = Access.manage(context, taskId, "change");
          change(task, operation, argument, () -> edit.accept(task));
        });
  }

  private static void change(
      ActiveTask task, String operation, @Nullable Object argument, Runnable change) {
    Execution execution = task.getExecution();
    execution.context().recordOperation(execution, operation, Objects.toString(argument, null));
    execution.context().run(execution, same -> change.run());
  }

  @Override
  public @Nullable Object getVariable(String taskId, String variableName) {
    return commands.find(
        "getVariable",
        context -> Access.readTask(context, taskId).getVariable(Access.variableName(variableName)));
  }

  @Override
  public boolean hasVariable(String taskId, String variableName) {
    return commands.read(
        "hasVariable",
        context -> Access.readTask(context, taskId).hasVariable(Access.variableName(variableName)));
  }

  @Override
  public List<IdentityLink> getIdentityLinksForTask(String taskId) {
    return commands.read(
        "getIdentityLinksForTask", context -> IdentityLink.of(Access.readTask(context, taskId)));
  }

  @Override
  public Map<String, @Nullable Object> getVariables(String taskId) {
    return commands.read(
        "getVariables", context -> Access.readTask(context, taskId).getVariables());
  }

  @Override
  public @Nullable Object getVariableLocal(String taskId, String variableName) {
    return commands.find(
        "getVariableLocal",
        context ->
            Access.readTask(context, taskId).getVariableLocal(Access.variableName(variableName)));
  }

  @Override
  public Map<String, @Nullable Object> getVariablesLocal(String taskId) {
    return commands.read(
        "getVariablesLocal", context -> Access.readTask(context, taskId).getVariablesLocal());
  }

  @Override
  public void setVariables(String taskId, Map<String, ?> variables) {
    write(taskId, variables, Execution::write);
  }

  @Override
  public void setVariablesLocal(String taskId, Map<String, ?> variables) {
    write(taskId, variables, Execution::writeLocal);
  }

  @Override
  public void removeVariable(String taskId, String variableName) {
    String name = Access.variableName(variableName);
    write(taskId, Map.of(), (execution, none) -> execution.removeVariable(name));
  }

  private void write(
      String taskId, Map<String, ?> variables, BiConsumer<Execution, Payload> write) {
    commands.change(
        "setVariables",
        context -> {
          Payload payload = context.encode(variables);
          context.run(
              Access.workOn(context, taskId, "set variables through").getExecution(),
              execution -> write.accept(execution, payload));
        });
  }
}
