package org.tokenway.store.query;

import java.util.function.Function;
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
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.port.AuditTrail;
import org.tokenway.kernel.port.Overview;
import org.tokenway.kernel.port.Queries;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.sql.Sql;

/**
 * Makes queries, and runs them as commands.
 *
 * @param commands runs them
 * @param codec decodes the values that they find
 * @param sql reaches the tables
 */
public record SqlQueries(CommandExecutor commands, ValueCodec codec, Sql sql) implements Queries {
  <T> T run(Object query, Function<Search, T> work) {
    return commands.read(
        query.getClass().getSimpleName(),
        context -> {
          context.flush();
          return work.apply(new Search(sql, context));
        });
  }

  @Override
  public DeploymentQuery deployments() {
    return new Deployments(this);
  }

  @Override
  public ProcessDefinitionQuery definitions() {
    return new Definitions(this);
  }

  @Override
  public ProcessInstanceQuery instances() {
    return new RunningInstances(this);
  }

  @Override
  public TaskQuery tasks() {
    return new OpenTasks(this);
  }

  @Override
  public HistoricProcessInstanceQuery historicInstances() {
    return new HistoricInstances(this);
  }

  @Override
  public HistoricTaskInstanceQuery historicTasks() {
    return new HistoricTasks(this);
  }

  @Override
  public HistoricActivityInstanceQuery historicActivities() {
    return new HistoricActivities(this);
  }

  @Override
  public HistoricVariableInstanceQuery historicVariables() {
    return new HistoricVariables(this);
  }

  @Override
  public HistoricDetailQuery historicDetails() {
    return new HistoricDetails(this);
  }

  @Override
  public Overview overview() {
    return new SqlOverview(this);
  }

  @Override
  public AuditTrail auditTrail() {
    return new SqlAuditTrail(this);
  }

  @Override
  public UserQuery users() {
    return new Users(this);
  }

  @Override
  public GroupQuery groups() {
    return new Groups(this);
  }

  @Override
  public ExecutionQuery executions() {
    return new Executions(this);
  }

  @Override
  public JobQuery jobs() {
    return new Jobs(this);
  }

  @Override
  public BatchQuery batches() {
    return new Batches(this);
  }
}
