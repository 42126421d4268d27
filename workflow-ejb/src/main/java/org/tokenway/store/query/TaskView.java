package org.tokenway.store.query;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.Task;
import org.tokenway.kernel.TaskDetails;
import org.tokenway.kernel.TaskState;
import org.tokenway.store.row.TaskRow;

/** A task as the API shows it, copied from its row. */
record TaskView(
    String getId,
    String getProcessInstanceId,
    String getProcessDefinitionId,
    String getTaskDefinitionKey,
    boolean isSuspended,
    TaskState details,
    Map<String, @Nullable Object> getProcessVariables,
    Map<String, @Nullable Object> getTaskLocalVariables)
    implements Task, HistoricTaskInstance, TaskDetails {

  static TaskView of(
      TaskRow row, Map<String, @Nullable Object> ofInstance, Map<String, @Nullable Object> own) {
    return new TaskView(
        row.id().toString(),
        row.instanceId().toString(),
        row.definitionId(),
        row.nodeId(),
        row.isSuspended(),
        row.toTask(),
        ofInstance,
        own);
  }

  @Override
  public String getExecutionId() {
    return getId;
  }

  @Override
  public @Nullable Instant getEndTime() {
    return details.endTime == null ? null : Instant.ofEpochMilli(details.endTime);
  }

  @Override
  public @Nullable Long getDurationInMillis() {
    return details.endTime == null ? null : details.endTime - details.createTime;
  }

  @Override
  public @Nullable String getDeleteReason() {
    return details.cancelReason;
  }

  @Override
  public String toString() {
    return "Task[" + getId + ", " + getTaskDefinitionKey + "]";
  }

  @Override
  public @Nullable String getOnBehalfOf() {
    return details.onBehalfOf;
  }
}
