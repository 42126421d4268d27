package org.tokenway.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.DefinitionStore.NewDefinition;
import org.tokenway.kernel.port.DefinitionStore.Resource;

/** Checks the files, stores them, and makes each process in them the latest version of its key. */
record Deploy(
    @Nullable String name,
    List<Resource> files,
    boolean filterDuplicates,
    boolean validateSchema,
    ModelReader reader,
    GraphCache graphs)
    implements Command<Deployment> {
  private static final Logger LOG = System.getLogger(Deploy.class.getName());

  private record Deployed(
      String getId,
      @Nullable String getName,
      Instant getDeploymentTime,
      List<ModelProblem> getWarnings)
      implements Deployment {}

  @Override
  public Deployment execute(CommandContext context) {
    context.caller().requireAdmin("deploy");
    ModelReader.Contents contents = reader.check(files, validateSchema);
    DefinitionStore store = context.store().definitions();
    store.lock();

    Optional<Deployment> same =
        filterDuplicates
            ? store
                .latestDeployment(requireNonNull(name))
                .filter(latest -> hasSameFiles(latest, store))
            : Optional.empty();
    // What is deployed already is not held against the processes that came after it.
    List<ModelProblem> problems =
        same.isPresent() ? contents.problems() : problemsOf(contents, context);
    if (!problems.stream().allMatch(ModelProblem::isWarning)) {
      throw new InvalidModelException(problems);
    }
    Deployment deployment = same.orElseGet(() -> add(contents.processes(), context));
    if (!problems.isEmpty()) {
      LOG.log(
          Level.WARNING,
          () ->
              problems.stream()
                  .map(ModelProblem::toString)
                  .collect(
                      joining("\n", "Deployment " + deployment.getId() + " has warnings:\n", "")));
    }
    return new Deployed(
        deployment.getId(), deployment.getName(), deployment.getDeploymentTime(), problems);
  }

  /** Returns what deploying would find. */
  List<ModelProblem> check(CommandContext context) {
    context.caller().requireAdmin("check a deployment");
    return problemsOf(reader.check(files, validateSchema), context);
  }

  private static List<ModelProblem> problemsOf(
      ModelReader.Contents contents, CommandContext context) {
    return Stream.concat(
            contents.problems().stream(), Neighbours.check(context, contents.processes()).stream())
        .sorted(
            Comparator.comparing(ModelProblem::getResourceName)
                .thenComparing(ModelProblem::getLine))
        .toList();
  }

  private Deployment add(List<Checked> processes, CommandContext context) {
    DefinitionStore store = context.store().definitions();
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

    int version = store.highestVersion(checked.key()) + 1;
    String id = DefinitionStore.idOf(checked.key(), version, deploymentId);
    if (checked.graph() != null) {
      graphs.put(checked.graph().of(id));
    }
    return new NewDefinition(
        id,
        checked.key(),
        version,
        checked.name(),
        checked.description(),
        checked.resourceName(),
        checked.isExecutable(),
        checked.starters());
  }
}
