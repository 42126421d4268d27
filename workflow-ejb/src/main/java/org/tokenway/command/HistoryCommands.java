package org.tokenway.command;

import java.util.List;
import java.util.Set;
import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.api.HistoricDetailQuery;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Housekeeping;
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
  public void deleteHistoricProcessInstances(List<String> processInstanceIds) {
    commands.change(
        "deleteHistoricProcessInstances",
        context -> {
          context.caller().requireAdmin("delete history");
          List<String> ids =
              Texts.required("The list of ids", processInstanceIds).stream()
                  .map(id -> Texts.required("The id of an instance", id))
                  .distinct()
                  .sorted()
                  .toList();
          context.flush();
          Housekeeping store = context.store().housekeeping();
          Set<String> ended = store.endedAmong(ids);
          ids.stream()
              .filter(id -> !ended.contains(id))
              .findFirst()
              .ifPresent(
                  id -> {
                    throw whyNot(id);
                  });
          context.noteChange();
          store.purge(ids);
        });
  }

  private ProcessEngineException whyNot(String id) {
    HistoricProcessInstance instance =
        queries.historicInstances().processInstanceId(id).singleResult();
    if (instance == null) {
      return new ObjectNotFoundException("There is no process instance with the id '" + id + "'");
    }
    return new InvalidArgumentException(
        instance.isEnded() && instance.getSuperProcessInstanceId() != null
            ? "Process instance "
                + id
                + " is a part of "
                + instance.getRootProcessInstanceId()
                + ". Give the id of that instance"
            : "Process instance " + id + " is still running");
  }
}
