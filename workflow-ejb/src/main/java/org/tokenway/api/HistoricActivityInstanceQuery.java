package org.tokenway.api;

/**
 * Finds runs of activities, by default in the order in which each instance started them. Name an
 * instance or a definition: without one, the query reads all history.
 */
public interface HistoricActivityInstanceQuery
    extends Query<HistoricActivityInstanceQuery, HistoricActivityInstance> {
  HistoricActivityInstanceQuery processInstanceId(String processInstanceId);

  HistoricActivityInstanceQuery processDefinitionId(String processDefinitionId);

  HistoricActivityInstanceQuery activityId(String activityId);

  HistoricActivityInstanceQuery activityName(String activityName);

  HistoricActivityInstanceQuery activityType(String activityType);

  HistoricActivityInstanceQuery taskAssignee(String userId);

  HistoricActivityInstanceQuery finished();

  HistoricActivityInstanceQuery unfinished();

  HistoricActivityInstanceQuery orderByActivityId();

  HistoricActivityInstanceQuery orderByHistoricActivityInstanceStartTime();

  HistoricActivityInstanceQuery orderByHistoricActivityInstanceEndTime();
}
