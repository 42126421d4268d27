package org.tokenway.kernel;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;

/** An event that holds no execution, so that it can be observed after the command. */
record ExecutionEvent(
    Type getType,
    String getEngineName,
    String getProcessInstanceId,
    String getProcessDefinitionId,
    @Nullable String getBusinessKey,
    String getExecutionId,
    String getActivityId,
    @Nullable String getAssignee,
    @Nullable String getUserId,
    Instant getTime)
    implements EngineEvent {

  static EngineEvent of(Type type, Execution execution) {
    CommandContext context = execution.context();
    TaskState task = execution.state().task;
    return new ExecutionEvent(
        type,
        context.engine().getName(),
        execution.getProcessInstanceId(),
        execution.getProcessDefinitionId(),
        execution.getProcessBusinessKey(),
        execution.getId(),
        execution.node().id(),
        task == null ? null : task.assignee,
        context.caller().userId(),
        Instant.ofEpochMilli(context.now()));
  }
}
