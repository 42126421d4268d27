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
  /** Begins to describe a start, which can be made safe to repeat. */
  ProcessInstanceBuilder createProcessInstanceBuilder();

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

  /** Starts the process whose latest version has a start event for the message. */
  ProcessInstance startProcessInstanceByMessage(
      String messageName, @Nullable String businessKey, @Nullable Map<String, ?> variables);

  default ProcessInstance startProcessInstanceByMessage(String messageName) {
    return startProcessInstanceByMessage(messageName, null, null);
  }

  default ProcessInstance startProcessInstanceByMessage(
      String messageName, @Nullable String businessKey) {
    return startProcessInstanceByMessage(messageName, businessKey, null);
  }

  default ProcessInstance startProcessInstanceByMessage(
      String messageName, @Nullable Map<String, ?> variables) {
    return startProcessInstanceByMessage(messageName, null, variables);
  }

  /** Starts an instance at each conditional start event whose condition holds for the variables. */
  List<ProcessInstance> startProcessInstancesByCondition(
      @Nullable String businessKey, Map<String, ?> variables);

  /** Ends the wait of a receive task, or of a service task that is {@code triggerable}. */
  void trigger(String executionId, @Nullable Map<String, ?> variables);

  default void trigger(String executionId) {
    trigger(executionId, null);
  }

  /** Delivers a message to an execution that waits for it. */
  void messageEventReceived(
      String messageName, String executionId, @Nullable Map<String, ?> variables);

  default void messageEventReceived(String messageName, String executionId) {
    messageEventReceived(messageName, executionId, null);
  }

  /** Begins a message whose receiver is found by business key or by the values of variables. */
  MessageCorrelationBuilder createMessageCorrelation(String messageName);

  /**
   * Delivers a signal to all that wait for it now, start events too, but not to suspended
   * instances.
   */
  void signalEventReceived(String signalName, @Nullable Map<String, ?> variables);

  default void signalEventReceived(String signalName) {
    signalEventReceived(signalName, Map.of());
  }

  /** Delivers a signal to one execution only. */
  void signalEventReceived(
      String signalName, String executionId, @Nullable Map<String, ?> variables);

  default void signalEventReceived(String signalName, String executionId) {
    signalEventReceived(signalName, executionId, null);
  }

  /** Returns the ids of the activities that can be started now in an ad-hoc sub-process. */
  List<String> getEnabledActivitiesFromAdhocSubProcess(String executionId);

  void executeActivityInAdhocSubProcess(String executionId, String activityId);

  /** Ends an ad-hoc sub-process, as if its completion condition held. */
  void completeAdhocSubProcess(String executionId);

  /** Holds an instance still, with those it called: no task, job, message or signal moves it. */
  void suspendProcessInstanceById(String processInstanceId);

  /** Resumes a suspended instance. Timers that fell due meanwhile fire now. */
  void activateProcessInstanceById(String processInstanceId);

  /** Cancels an instance with all that runs in it. Its history stays, with the reason. */
  void deleteProcessInstance(String processInstanceId, @Nullable String deleteReason);

  /** Returns the ids of the activities that are running at or below an execution. */
  List<String> getActiveActivityIds(String executionId);

  /** Returns the value that the execution sees under that name, or null if there is none. */
  @Nullable Object getVariable(String executionId, String variableName);

  default <T> @Nullable T getVariable(String executionId, String variableName, Class<T> type) {
    return Casts.variable(variableName, getVariable(executionId, variableName), type);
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

  ExecutionQuery createExecutionQuery();
}
