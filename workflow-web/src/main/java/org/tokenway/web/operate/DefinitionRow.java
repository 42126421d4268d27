package org.tokenway.web.operate;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Processes;

/** One version of a process, as operators see it. */
public record DefinitionRow(
    String id, String name, String key, int version, String file, String status, long running) {
  static List<DefinitionRow> of(
      List<ProcessDefinition> definitions, RepositoryService repository, OperatorService operator) {
    Set<String> ids =
        definitions.stream().map(ProcessDefinition::getId).collect(Collectors.toSet());
    List<String> latest =
        repository
            .createProcessDefinitionQuery()
            .processDefinitionIds(ids)
            .latestVersion()
            .list()
            .stream()
            .map(ProcessDefinition::getId)
            .toList();
    Map<String, Long> running = operator.countRunningInstances(ids);
    return definitions.stream()
        .map(
            definition ->
                new DefinitionRow(
                    definition.getId(),
                    Processes.nameOf(definition),
                    definition.getKey(),
                    definition.getVersion(),
                    definition.getResourceName(),
                    status(definition, latest.contains(definition.getId())),
                    running.getOrDefault(definition.getId(), 0L)))
        .toList();
  }

  /** Returns the key of the text and style that show whether it can be started. */
  private static String status(ProcessDefinition definition, boolean latest) {
    if (!definition.isExecutable()) {
      return "notExecutable";
    }
    return definition.isSuspended() ? "suspended" : latest ? "startable" : "replaced";
  }
}
