package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** Finds the executions of running instances. */
public interface ExecutionQuery extends Query<ExecutionQuery, Execution> {
  ExecutionQuery executionId(String executionId);

  ExecutionQuery parentId(String parentId);

  /** Of a repeated activity, keeps the runs and not the execution around them. */
  ExecutionQuery activityId(String activityId);

  ExecutionQuery processInstanceId(String processInstanceId);

  ExecutionQuery processInstanceBusinessKey(String businessKey);

  ExecutionQuery processDefinitionId(String processDefinitionId);

  ExecutionQuery processDefinitionKey(String processDefinitionKey);

  ExecutionQuery processVariableValueEquals(String name, @Nullable Object value);

  ExecutionQuery messageEventSubscriptionName(String messageName);

  ExecutionQuery signalEventSubscriptionName(String signalName);

  ExecutionQuery orderByProcessInstanceId();
}
