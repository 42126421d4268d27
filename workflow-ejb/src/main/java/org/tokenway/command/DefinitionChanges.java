package org.tokenway.command;

import java.util.List;
import java.util.Objects;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessInstance;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.Queries;

/** Suspends and deletes definitions, with their start events and, if asked, their instances. */
record DefinitionChanges(CommandContext context, Queries queries) {
  void setSuspended(List<ProcessDefinition> definitions, boolean suspended, boolean withInstances) {
    context.noteChange();
    for (ProcessDefinition definition : definitions) {
      context.store().definitions().setSuspended(definition.getId(), suspended);
      StartEvents.guardsOf(context, definition.getKey()).stream()
          .filter(guard -> guard.getProcessDefinitionId().equals(definition.getId()))
          .forEach(guard -> guard.setSuspended(suspended));
    }
    if (withInstances) {
      lockRoots(definitions, true).forEach(root -> Instances.setSuspended(root, suspended));
    }
  }

  void delete(List<ProcessDefinition> definitions, boolean cascade) {
    for (ProcessDefinition definition : definitions) {
      long running =
          cascade ? 0 : queries.instances().processDefinitionId(definition.getId()).count();
      if (running > 0) {
        throw new InvalidArgumentException(
            "Version %d of process '%s' has %d running instances. Let them end, or delete with cascade"
                .formatted(definition.getVersion(), definition.getKey(), running));
      }
    }
    context.noteChange();
    if (cascade) {
      lockRoots(definitions, false)
          .forEach(root -> Instances.cancel(root, "Its definition was deleted"));
    }
    for (ProcessDefinition definition : definitions) {
      boolean wasLatest =
          Access.latestDefinition(context, definition.getKey()).getId().equals(definition.getId());
      context.store().definitions().delete(definition.getId());
      if (wasLatest) {
        StartEvents.moveToLatest(context, definition.getKey());
      }
      if (cascade) {
        context.flush();
        context.store().housekeeping().purgeEnded(definition.getId());
      }
    }
    context.flush();
    definitions.forEach(definition -> refuseTakenMessages(definition.getKey()));
  }

  /** Another process may have taken the start message of a version that is the latest again. */
  private void refuseTakenMessages(String key) {
    ProcessGraph latest =
        context
            .store()
            .definitions()
            .latest(key)
            .filter(ProcessDefinition::isExecutable)
            .map(definition -> context.graph(definition.getId()))
            .orElse(null);
    for (String message : StartEvents.messagesOf(latest)) {
      for (String other : context.store().executions().processesStartedBy(message)) {
        if (!other.equals(key)) {
          throw new InvalidArgumentException(
              "An earlier version of process '%s' would become the latest, but its start message '%s' now starts process '%s'. Delete that version first"
                  .formatted(key, message, other));
        }
      }
    }
  }

  /** Locks, in the order of their ids, the roots in which instances of the definitions run. */
  private List<Execution> lockRoots(List<ProcessDefinition> definitions, boolean onlyTheirOwn) {
    return definitions.stream()
        .flatMap(
            definition ->
                queries
                    .instances()
                    .processDefinitionId(definition.getId())
                    .excludeSubprocesses(onlyTheirOwn)
                    .list()
                    .stream())
        .map(ProcessInstance::getRootProcessInstanceId)
        .distinct()
        .sorted()
        .map(root -> context.trees().lock(ExecutionId.parse(root)))
        .filter(Objects::nonNull)
        .toList();
  }
}
