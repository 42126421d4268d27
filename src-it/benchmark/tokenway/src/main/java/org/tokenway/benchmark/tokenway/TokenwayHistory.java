package org.tokenway.benchmark.tokenway;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoryService;
import org.tokenway.benchmark.engine.History;

/** The workloads' questions to Tokenway's history. */
record TokenwayHistory(HistoryService history) implements History {
  @Override
  public long countEnded(String processKey) {
    return history
        .createHistoricProcessInstanceQuery()
        .processDefinitionKey(processKey)
        .finished()
        .count();
  }

  @Override
  public boolean hasEnded(String instanceId) {
    return history
            .createHistoricProcessInstanceQuery()
            .processInstanceId(instanceId)
            .finished()
            .count()
        == 1;
  }

  @Override
  public long countVariables(String instanceId) {
    return history.createHistoricVariableInstanceQuery().processInstanceId(instanceId).count();
  }

  @Override
  public @Nullable Object variable(String instanceId, String name) {
    return history
        .createHistoricVariableInstanceQuery()
        .processInstanceId(instanceId)
        .variableName(name)
        .list()
        .get(0)
        .getValue();
  }

  @Override
  public long countServiceTasks(String instanceId) {
    return history
        .createHistoricActivityInstanceQuery()
        .processInstanceId(instanceId)
        .activityType("serviceTask")
        .count();
  }

  @Override
  public long countEndedTasks(String instanceId) {
    return history
        .createHistoricTaskInstanceQuery()
        .processInstanceId(instanceId)
        .finished()
        .count();
  }

  @Override
  public List<Instant> lastEnds(String processKey, int size) {
    return history
        .createHistoricProcessInstanceQuery()
        .processDefinitionKey(processKey)
        .finished()
        .orderByProcessInstanceEndTime()
        .desc()
        .listPage(0, size)
        .stream()
        .map(instance -> requireNonNull(instance.getEndTime()))
        .toList();
  }

  @Override
  public List<String> lastCompletedBy(String userId, int size) {
    return history
        .createHistoricTaskInstanceQuery()
        .taskAssignee(userId)
        .finished()
        .orderByHistoricTaskInstanceEndTime()
        .desc()
        .listPage(0, size)
        .stream()
        .map(task -> task.getId())
        .toList();
  }

  @Override
  public List<String> instancesByVariable(String processKey, String name, Object value) {
    return history
        .createHistoricProcessInstanceQuery()
        .processDefinitionKey(processKey)
        .variableValueEquals(name, value)
        .list()
        .stream()
        .map(instance -> instance.getId())
        .toList();
  }

  @Override
  public List<String> activityTypes(String instanceId) {
    return history
        .createHistoricActivityInstanceQuery()
        .processInstanceId(instanceId)
        .orderByHistoricActivityInstanceStartTime()
        .asc()
        .list()
        .stream()
        .map(activity -> activity.getActivityType())
        .toList();
  }

  @Override
  public void remove(String instanceId) {
    history.deleteHistoricProcessInstance(instanceId);
  }

  @Override
  public void removeAll(List<String> instanceIds) {
    history.deleteHistoricProcessInstances(instanceIds);
  }
}
