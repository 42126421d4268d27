package org.tokenway.command;

import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.api.HistoricDetailQuery;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.port.Queries;

/**
 * The history service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 */
public record HistoryCommands(CommandExecutor commands, Queries queries) implements HistoryService {
  @Override
  public HistoricProcessInstanceQuery createHistoricProcessInstanceQuery() {
    return queries.historicInstances();
  }

  @Override
  public HistoricTaskInstanceQuery createHistoricTaskInstanceQuery() {
    return queries.historicTasks();
  }

  @Override
  public HistoricActivityInstanceQuery createHistoricActivityInstanceQuery() {
    return queries.historicActivities();
  }

  @Override
  public HistoricVariableInstanceQuery createHistoricVariableInstanceQuery() {
    return queries.historicVariables();
  }

  @Override
  public HistoricDetailQuery createHistoricDetailQuery() {
    return queries.historicDetails();
  }

  @Override
  public void deleteHistoricProcessInstance(String processInstanceId) {
    commands.change(
        "deleteHistoricProcessInstance",
        context -> {
          context.caller().requireAdmin("delete history");
          HistoricProcessInstance instance =
              queries.historicInstances().processInstanceId(processInstanceId).singleResult();
          if (instance == null) {
            throw new ObjectNotFoundException(
                "There is no process instance with the id '" + processInstanceId + "'");
          } else if (!instance.isEnded()) {
            throw new InvalidArgumentException(
                "Process instance " + processInstanceId + " is still running");
          } else if (instance.getSuperProcessInstanceId() != null) {
            throw new InvalidArgumentException(
                "Process instance "
                    + processInstanceId
                    + " is a part of "
                    + instance.getRootProcessInstanceId()
                    + ". Give the id of that instance");
          }
          context.noteChange();
          context.store().housekeeping().purge(processInstanceId);
        });
  }
}
