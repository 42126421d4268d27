package org.tokenway.api;

import java.util.Collections;
import java.util.List;

/** Tells what has happened in process instances, running and ended. */
public interface HistoryService {
  HistoricProcessInstanceQuery createHistoricProcessInstanceQuery();

  HistoricTaskInstanceQuery createHistoricTaskInstanceQuery();

  HistoricActivityInstanceQuery createHistoricActivityInstanceQuery();

  HistoricVariableInstanceQuery createHistoricVariableInstanceQuery();

  HistoricDetailQuery createHistoricDetailQuery();

  /** Removes every trace of an ended instance and of those it called. For administrators. */
  default void deleteHistoricProcessInstance(String processInstanceId) {
    deleteHistoricProcessInstances(Collections.singletonList(processInstanceId));
  }

  /** Does the same for several instances, in a few statements: for all of them, or for none. */
  void deleteHistoricProcessInstances(List<String> processInstanceIds);
}
