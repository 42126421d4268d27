package org.tokenway.benchmark.tokenway;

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
}
