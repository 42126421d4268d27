package org.tokenway.form;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.api.RepositoryService;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;

/**
 * The form service.
 *
 * @param commands runs its commands
 * @param repository knows which definitions the caller may see
 */
public record FormCommands(CommandExecutor commands, RepositoryService repository)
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
}
