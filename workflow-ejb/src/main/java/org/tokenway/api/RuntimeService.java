package org.tokenway.api;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Starts process instances and works on running ones. An instance's id is also the id of its
 * outermost execution. A user may start a process unless its model names other starters, and read
 * the instances that the user started or has tasks in; all else is for administrators.
 */
public interface RuntimeService {
  /** Starts the latest version of a process, and runs it until it waits or ends. */
  ProcessInstance startProcessInstanceByKey(
      String processDefinitionKey,
      @Nullable String businessKey,
      @Nullable Map<String, ?> variables);

  default ProcessInstance startProcessInstanceByKey(String processDefinitionKey) {
    return startProcessInstanceByKey(processDefinitionKey, null, null);
  }

  default ProcessInstance startProcessInstanceByKey(
      String processDefinitionKey, @Nullable String businessKey) {
    return startProcessInstanceByKey(processDefinitionKey, businessKey, null);
  }

  default ProcessInstance startProcessInstanceByKey(
      String processDefinitionKey, @Nullable Map<String, ?> variables) {
    return startProcessInstanceByKey(processDefinitionKey, null, variables);
  }

  /** Starts one particular version of a process. */
  ProcessInstance startProcessInstanceById(
      String processDefinitionId, @Nullable String businessKey, @Nullable Map<String, ?> variables);

  default ProcessInstance startProcessInstanceById(String processDefinitionId) {
    return startProcessInstanceById(processDefinitionId, null, null);
  }

  default ProcessInstance startProcessInstanceById(
      String processDefinitionId, @Nullable String businessKey) {
    return startProcessInstanceById(processDefinitionId, businessKey, null);
  }

  default ProcessInstance startProcessInstanceById(
      String processDefinitionId, @Nullable Map<String, ?> variables) {
    return startProcessInstanceById(processDefinitionId, null, variables);
  }

  /** Cancels an instance with all that runs in it. Its history stays, with the reason. */
  void deleteProcessInstance(String processInstanceId, @Nullable String deleteReason);

  /** Returns the ids of the activities that are running at or below an execution. */
  List<String> getActiveActivityIds(String executionId);

  /** Returns the value that the execution sees under that name, or null if there is none. */
  @Nullable Object getVariable(String executionId, String variableName);

  default <T> @Nullable T getVariable(String executionId, String variableName, Class<T> type) {
    return type.cast(getVariable(executionId, variableName));
  }

  boolean hasVariable(String executionId, String variableName);

  Map<String, @Nullable Object> getVariables(String executionId);

  @Nullable Object getVariableLocal(String executionId, String variableName);

  Map<String, @Nullable Object> getVariablesLocal(String executionId);

  /** Writes each variable to the nearest scope that has its name, or else to the instance. */
  void setVariables(String executionId, Map<String, ?> variables);

  default void setVariable(String executionId, String variableName, @Nullable Object value) {
    setVariables(executionId, Collections.singletonMap(variableName, value));
  }

  void setVariablesLocal(String executionId, Map<String, ?> variables);

  default void setVariableLocal(String executionId, String variableName, @Nullable Object value) {
    setVariablesLocal(executionId, Collections.singletonMap(variableName, value));
  }

  void removeVariable(String executionId, String variableName);

  ProcessInstanceQuery createProcessInstanceQuery();
}
