package org.tokenway.api;

import java.io.InputStream;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds and works on user tasks. A user sees a task as its assignee, owner or candidate, and may
 * work on it as its assignee or, while it has none, as a candidate. Administrators may do all.
 */
public interface TaskService {
  TaskQuery createTaskQuery();

  /**
   * Makes the user the assignee. Users claim only for themselves; claiming twice does no harm.
   *
   * @throws TaskAlreadyClaimedException if somebody else has the task
   */
  void claim(String taskId, String userId);

  /** Gives the task back to its candidates. */
  void unclaim(String taskId);

  /** Hands the task to a user, whoever has it now. */
  void setAssignee(String taskId, @Nullable String userId);

  /** Sets the variables, ends the task, and runs the instance until it waits again or ends. */
  default void complete(String taskId, @Nullable Map<String, ?> variables) {
    complete(taskId, variables, false);
  }

  /** Given true, keeps the variables with the task, where only its history shows them later. */
  void complete(String taskId, @Nullable Map<String, ?> variables, boolean localScope);

  default void complete(String taskId) {
    complete(taskId, null);
  }

  /** Names who may hand the task on, whoever has it. For its owner and administrators. */
  void setOwner(String taskId, @Nullable String userId);

  void setPriority(String taskId, int priority);

  void setDueDate(String taskId, @Nullable Instant dueDate);

  void addCandidateUser(String taskId, String userId);

  void addCandidateGroup(String taskId, String groupId);

  void deleteCandidateUser(String taskId, String userId);

  void deleteCandidateGroup(String taskId, String groupId);

  /** Returns the assignee, the owner and the candidates. */
  List<IdentityLink> getIdentityLinksForTask(String taskId);

  /** Returns the value that the task sees under that name, or null if there is none. */
  @Nullable Object getVariable(String taskId, String variableName);

  default <T> @Nullable T getVariable(String taskId, String variableName, Class<T> type) {
    return Casts.variable(variableName, getVariable(taskId, variableName), type);
  }

  boolean hasVariable(String taskId, String variableName);

  Map<String, @Nullable Object> getVariables(String taskId);

  @Nullable Object getVariableLocal(String taskId, String variableName);

  Map<String, @Nullable Object> getVariablesLocal(String taskId);

  /** Writes each variable to the nearest scope that has its name, or else to the instance. */
  void setVariables(String taskId, Map<String, ?> variables);

  default void setVariable(String taskId, String variableName, @Nullable Object value) {
    setVariables(taskId, Collections.singletonMap(variableName, value));
  }

  void setVariablesLocal(String taskId, Map<String, ?> variables);

  default void setVariableLocal(String taskId, String variableName, @Nullable Object value) {
    setVariablesLocal(taskId, Collections.singletonMap(variableName, value));
  }

  /** Removes the nearest variable of that name, if there is one. */
  void removeVariable(String taskId, String variableName);

  /** Lends a task to another user, who cannot complete it, only resolve it. */
  void delegateTask(String taskId, String userId);

  /** Gives a delegated task back to its owner. */
  void resolveTask(String taskId, @Nullable Map<String, ?> variables);

  default void resolveTask(String taskId) {
    resolveTask(taskId, null);
  }

  /** Adds a comment to an open task or, given no task, to the caller's own request. */
  Comment addComment(@Nullable String taskId, @Nullable String processInstanceId, String message);

  /** Returns the comments on a task, the latest first. */
  List<Comment> getTaskComments(String taskId);

  /** Returns the comments on an instance and its tasks, the latest first. */
  List<Comment> getProcessInstanceComments(String processInstanceId);

  /**
   * Attaches a file to an open task or, given no task, to the caller's own request. Leaves the
   * stream open.
   */
  Attachment createAttachment(
      @Nullable String type,
      @Nullable String taskId,
      @Nullable String processInstanceId,
      String name,
      @Nullable String description,
      InputStream content);

  /** Returns null if there is no such attachment, or the caller is not involved in its instance. */
  @Nullable Attachment getAttachment(String attachmentId);

  InputStream getAttachmentContent(String attachmentId);

  /** Returns the attachments of a task, the latest first. */
  List<Attachment> getTaskAttachments(String taskId);

  /** Returns the attachments of an instance and its tasks, the latest first. */
  List<Attachment> getProcessInstanceAttachments(String processInstanceId);

  /**
   * Removes an attachment of a running instance. For whoever attached it, and for administrators.
   */
  void deleteAttachment(String attachmentId);
}
