package org.tokenway.form;

import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormData;
import org.tokenway.api.FormService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.StartFormSubmission;
import org.tokenway.api.TaskFormSubmission;
import org.tokenway.command.FormAccess;
import org.tokenway.command.NewInstance;
import org.tokenway.command.Notes;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;

/**
 * The form service.
 *
 * @param commands runs its commands
 * @param queries finds instances and their variables
 * @param notes reads files
 * @param repository knows which definitions the caller may see
 */
public record FormCommands(
    CommandExecutor commands, Queries queries, Notes notes, RepositoryService repository)
    implements FormService {
  @Override
  public @Nullable String getStartFormKey(String processDefinitionId) {
    return formKey("getStartFormKey", processDefinitionId, ProcessGraph::key);
  }

  @Override
  public @Nullable String getTaskFormKey(String processDefinitionId, String taskDefinitionKey) {
    Texts.required("The id of a task's element", taskDefinitionKey);
    return formKey(
        "getTaskFormKey", processDefinitionId, graph -> graph.node(taskDefinitionKey).id());
  }

  private @Nullable String formKey(
      String operation, String definitionId, Function<ProcessGraph, String> element) {
    if (!repository.getProcessDefinition(definitionId).isExecutable()) {
      return null;
    }
    return commands.find(
        operation,
        context -> {
          ProcessGraph graph = context.graph(definitionId);
          return graph.formKeys().get(element.apply(graph));
        });
  }

  @Override
  public FormData getStartFormData(String processDefinitionId) {
    return commands.read(
        "getStartFormData",
        context ->
            Sheet.ofStart(context, FormAccess.startable(context, processDefinitionId)).show());
  }

  @Override
  public FormData getTaskFormData(String taskId) {
    return commands.read(
        "getTaskFormData", context -> Sheet.ofTask(FormAccess.task(context, taskId)).show());
  }

  @Override
  public FormData getRequestFormData(String processInstanceId) {
    // This query runs outside any command, and so sees what the caller sees.
    ProcessInstance instance =
        queries.historicInstances().processInstanceId(processInstanceId).singleResult();
    if (instance == null) {
      throw new ObjectNotFoundException(
          "There is no process instance with the id '" + processInstanceId + "'");
    }
    return commands.read(
        "getRequestFormData",
        context ->
            Sheet.ofRequest(
                    context,
                    instance,
                    queries.historicVariables().processInstanceId(processInstanceId).list())
                .show());
  }

  @Override
  public StartFormSubmission fillStartForm(String processDefinitionId, Map<String, ?> values) {
    return new FilledStartForm(
        new NewInstance(commands, queries).processDefinitionId(processDefinitionId),
        new Answers(notes, values));
  }

  @Override
  public TaskFormSubmission fillTaskForm(String taskId, Map<String, ?> values) {
    return new FilledTaskForm(commands, taskId, new Answers(notes, values));
  }
}
