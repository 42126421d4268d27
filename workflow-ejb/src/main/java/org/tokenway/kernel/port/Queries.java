package org.tokenway.kernel.port;

import org.tokenway.api.BatchQuery;
import org.tokenway.api.DeploymentQuery;
import org.tokenway.api.ExecutionQuery;
import org.tokenway.api.GroupQuery;
import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.api.HistoricDetailQuery;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.JobQuery;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.ProcessInstanceQuery;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.UserQuery;

/** Makes the API's queries, which the store answers. */
public interface Queries {
  DeploymentQuery deployments();

  ProcessDefinitionQuery definitions();

  ProcessInstanceQuery instances();

  ExecutionQuery executions();

  TaskQuery tasks();

  JobQuery jobs();

  BatchQuery batches();

  HistoricProcessInstanceQuery historicInstances();

  HistoricTaskInstanceQuery historicTasks();

  HistoricActivityInstanceQuery historicActivities();

  HistoricVariableInstanceQuery historicVariables();

  HistoricDetailQuery historicDetails();

  Overview overview();

  AuditTrail auditTrail();

  UserQuery users();

  GroupQuery groups();
}
