package org.tokenway.api;

/** Tells what has happened in process instances, running and ended. */
public interface HistoryService {
  HistoricProcessInstanceQuery createHistoricProcessInstanceQuery();

  HistoricTaskInstanceQuery createHistoricTaskInstanceQuery();

  HistoricActivityInstanceQuery createHistoricActivityInstanceQuery();

  HistoricVariableInstanceQuery createHistoricVariableInstanceQuery();

  HistoricDetailQuery createHistoricDetailQuery();

  /** Removes every trace of an ended instance and of those it called. For administrators. */
  void deleteHistoricProcessInstance(String processInstanceId);
}
