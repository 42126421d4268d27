package org.tokenway.command;

import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.Attachment;
import org.tokenway.api.Comment;
import org.tokenway.api.IdentityLink;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.TaskService;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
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
 * @param approvals has the operations that the two services share
 * @param notes keeps comments and attachments
 */
public record TaskCommands(
    CommandExecutor commands, Queries queries, ApprovalService approvals, Notes notes)
    implements TaskService {
  @Override
  public TaskQuery createTaskQuery() {
    return queries.tasks();
  }

  @Override
  public void claim(String taskId, String userId) {
    new TaskCall("claim", taskId, Texts.name("The user who claims", userId), null)
        .byWorker(commands, task -> Assignments.claim(task, userId));
  }

  @Override
  public void unclaim(String taskId) {
    approvals.release(taskId, null);
  }

  @Override
  public void setAssignee(String taskId, @Nullable String userId) {
    if (userId == null) {
      approvals.release(taskId, null);
    } else {
      approvals.reassign(taskId, userId, null);
    }
  }

  @Override
  public void delegateTask(String taskId, String userId) {
    approvals.delegate(taskId, userId, null);
  }

  @Override
  public void resolveTask(String taskId, @Nullable Map<String, ?> variables) {
    approvals.resolve(taskId, variables, null);
  }

  @Override
  public void complete(String taskId, @Nullable Map<String, ?> variables, boolean localScope) {
    new TaskCall("complete", taskId, null, null)
        .byWorker(
            commands,
            task -> {
              if (!localScope) {
                return Assignments.complete(task, variables);
              }
              Payload result = task.getExecution().context().encode(variables);
              Step keep = execution -> execution.writeLocal(result);
              return keep.then(Assignments.complete(task, null));
            });
  }

  @Override
  public void setOwner(String taskId, @Nullable String userId) {
    String owner = userId == null ? null : Texts.name("The owner", userId);
    new TaskCall("setOwner", taskId, owner, null)
        .byManager(
            commands,
            task -> {
              Caller caller = Assignments.callerOf(task);
              // An owner can take the task from whoever has it, so nobody becomes one unasked.
              if (!caller.is(task.getOwner()) && !caller.isAdmin()) {
                throw caller.refusal("change the owner of task " + taskId);
              }
              Assignments.requireNotDelegated(task);
              return same -> task.setOwner(owner);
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
    new TaskCall(operation, taskId, argument, null)
        .byManager(commands, task -> same -> edit.accept(task));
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

  @Override
  public Comment addComment(
      @Nullable String taskId, @Nullable String processInstanceId, String message) {
    return notes.addComment(taskId, processInstanceId, message);
  }

  @Override
  public List<Comment> getTaskComments(String taskId) {
    return notes.ofTask(taskId, notes::comments, Comment::getTaskId);
  }

  @Override
  public List<Comment> getProcessInstanceComments(String processInstanceId) {
    return notes.comments(processInstanceId);
  }

  @Override
  public Attachment createAttachment(
      @Nullable String type,
      @Nullable String taskId,
      @Nullable String processInstanceId,
      String name,
      @Nullable String description,
      InputStream content) {
    return notes.attach(type, taskId, processInstanceId, name, description, content);
  }

  @Override
  public @Nullable Attachment getAttachment(String attachmentId) {
    return notes.attachment(attachmentId);
  }

  @Override
  public InputStream getAttachmentContent(String attachmentId) {
    return notes.content(attachmentId);
  }

  @Override
  public List<Attachment> getTaskAttachments(String taskId) {
    return notes.ofTask(taskId, notes::attachments, Attachment::getTaskId);
  }

  @Override
  public List<Attachment> getProcessInstanceAttachments(String processInstanceId) {
    return notes.attachments(processInstanceId);
  }

  @Override
  public void deleteAttachment(String attachmentId) {
    notes.detach(attachmentId);
  }
}
