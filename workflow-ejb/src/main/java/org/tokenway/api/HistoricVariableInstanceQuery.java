package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** Finds the variables of process instances, running and ended. */
public interface HistoricVariableInstanceQuery
    extends Query<HistoricVariableInstanceQuery, HistoricVariableInstance> {
  HistoricVariableInstanceQuery processInstanceId(String processInstanceId);

  /** Finds the local variables of a task, open or ended, in place of those of instances. */
  HistoricVariableInstanceQuery taskId(String taskId);

  HistoricVariableInstanceQuery variableName(String variableName);

  HistoricVariableInstanceQuery variableValueEquals(String variableName, @Nullable Object value);

  HistoricVariableInstanceQuery orderByProcessInstanceId();

  HistoricVariableInstanceQuery orderByVariableName();
}
