package org.tokenway.api;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What every view of a user task tells. */
public interface TaskInfo {
  /** The priority of a task whose model gives none. */
  int DEFAULT_PRIORITY = 50;

  String getId();

  @Nullable String getName();

  @Nullable String getDescription();

  /** Returns the id of the task's element in the model. */
  String getTaskDefinitionKey();

  String getExecutionId();

  String getProcessInstanceId();

  /** Returns the id of the outermost calling instance, or of its own if nothing called that. */
  String getRootProcessInstanceId();

  String getProcessDefinitionId();

  @Nullable String getAssignee();

  @Nullable String getOwner();

  Set<String> getCandidateUsers();

  Set<String> getCandidateGroups();

  int getPriority();

  Instant getCreateTime();

  @Nullable Instant getDueDate();

  @Nullable String getCategory();

  @Nullable String getFormKey();

  /** Returns a number that rises along a request's way; for a net, Fire Workflow's step number. */
  long getStepNumber();

  /** Tells whether the assignee has the task on loan from its owner, and must resolve it. */
  boolean isDelegated();

  /** Tells whether the task is there because the request was sent back to it, or withdrawn. */
  boolean isReturned();
}
