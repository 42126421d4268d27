package org.tokenway.api;

/** Somebody else has the task. */
public class TaskAlreadyClaimedException extends NotAllowedException {
  private static final long serialVersionUID = 1L;

  private final String taskAssignee;

  public TaskAlreadyClaimedException(String taskId, String taskAssignee) {
    super("Task " + taskId + " is assigned to '" + taskAssignee + "'");
    this.taskAssignee = taskAssignee;
  }

  public String getTaskAssignee() {
    return taskAssignee;
  }
}
