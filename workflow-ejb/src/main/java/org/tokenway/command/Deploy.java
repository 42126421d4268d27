package org.tokenway.command;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.command.ModelReader.Checked;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.DefinitionStore.NewDefinition;
import org.tokenway.kernel.port.DefinitionStore.Resource;
import org.tokenway.model.ProcessModel;

/** Checks the files, stores them, and makes each process in them the latest version of its key. */
record Deploy(
    @Nullable String name,
    List<Resource> files,
    boolean filterDuplicates,
    ModelReader reader,
    GraphCache graphs)
    implements Command<Deployment> {
  @Override
  public Deployment execute(CommandContext context) {
    context.caller().requireAdmin("deploy");
    List<Checked> processes = reader.check(files);
    DefinitionStore store = context.store().definitions();
    store.lock();
    Optional<Deployment> same =
        filterDuplicates
            ? store
                .latestDeployment(requireNonNull(name))
                .filter(latest -> hasSameFiles(latest, store))
            : Optional.empty();
    if (same.isPresent()) {
      return same.get();
    }
    refuseTakenMessages(context, processes);

    String id = context.newId();
    List<NewDefinition> definitions =
        processes.stream().map(process -> define(process, store, id)).toList();
    context.noteChange();
    Deployment deployment = store.add(id, name, context.now(), files, definitions);
    definitions.forEach(definition -> StartEvents.moveToLatest(context, definition.key()));
    return deployment;
  }

  private boolean hasSameFiles(Deployment latest, DefinitionStore store) {
    return store.resourceNames(latest.getId()).size() == files.size()
        && files.stream()
            .allMatch(
                file ->
                    store
                        .resource(latest.getId(), file.name())
                        .filter(stored -> Arrays.equals(stored.bytes(), file.bytes()))
                        .isPresent());
  }

  private NewDefinition define(Checked checked, DefinitionStore store, String deploymentId) {
    ProcessModel process = checked.process();
    int version = store.highestVersion(process.id()) + 1;
    String id = DefinitionStore.idOf(process.id(), version, deploymentId);
    if (checked.graph() != null) {
      graphs.put(checked.graph().of(id));
    }
    return new NewDefinition(
        id,
        process.id(),
        version,
        process.name(),
        process.documentation(),
        checked.resourceName(),
        process.executable(),
        BpmnCompiler.startersOf(process));
  }

  /** A message starts one process, so two cannot start with the same. */
  private static void refuseTakenMessages(CommandContext context, List<Checked> processes) {
    Set<String> replaced =
        processes.stream().map(checked -> checked.process().id()).collect(Collectors.toSet());
    var claimed = new HashMap<String, String>();
    var problems = new ArrayList<ModelProblem>();
    for (Checked checked : processes) {
      for (String message : StartEvents.messagesOf(checked.graph())) {
        Optional.ofNullable(claimed.putIfAbsent(message, checked.process().id()))
            .or(
                () ->
                    context.store().executions().processesStartedBy(message).stream()
                        .filter(key -> !replaced.contains(key))
                        .findFirst())
            .ifPresent(
                key ->
                    problems.add(
                        ModelReader.problem(
                            "duplicate-start-message",
                            checked,
                            "The message '"
                                + message
                                + "' already starts process '"
                                + key
                                + "'. Give this one another name")));
      }
    }
    if (!problems.isEmpty()) {
      throw new InvalidModelException(problems);
    }
  }
}
