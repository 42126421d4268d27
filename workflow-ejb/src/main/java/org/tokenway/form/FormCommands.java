package org.tokenway.form;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.ProcessGraph;

/**
 * The form service.
 *
 * @param commands runs its commands
 */
public record FormCommands(CommandExecutor commands) implements FormService {
  @Override
  public @Nullable String getStartFormKey(String processDefinitionId) {
    return commands.find(
        "getStartFormKey",
        context -> {
          ProcessGraph graph = context.graph(processDefinitionId);
          return graph.formKeys().get(graph.key());
        });
  }

  @Override
  public @Nullable String getTaskFormKey(String processDefinitionId, String taskDefinitionKey) {
    return commands.find(
        "getTaskFormKey",
        context -> {
          ProcessGraph graph = context.graph(processDefinitionId);
          return graph.formKeys().get(graph.node(taskDefinitionKey).id());
        });
  }
}
