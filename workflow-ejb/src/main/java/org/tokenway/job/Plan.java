package org.tokenway.job;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.StepTarget;
import org.tokenway.command.Access;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.migration.Migration;

/** Collects what a migration is to do, and starts it. */
final class Plan implements MigrationPlan {
  private final CommandExecutor commands;
  private Migration migration;
  private @Nullable List<String> instanceIds;

  Plan(CommandExecutor commands, Migration migration) {
    this.commands = commands;
    this.migration = migration;
  }

  @Override
  public MigrationPlan mapActivity(String sourceActivityId, String targetActivityId) {
    migration =
        migration.with(
            Texts.required("The id of the source's element", sourceActivityId),
            Texts.required("The id of the target's element", targetActivityId));
    return this;
  }

  @Override
  public MigrationPlan processInstanceIds(Collection<String> processInstanceIds) {
    instanceIds =
        Texts.required("The ids of the instances", processInstanceIds).stream()
            .map(id -> Texts.name("The id of an instance", id).strip())
            .distinct()
            .toList();
    return this;
  }

  @Override
  public Map<StepTarget, List<StepTarget>> getUnmatchedActivities() {
    return migration.unmatched();
  }

  @Override
  public Batch dryRun() {
    return start("dryRunMigration", Batch.Type.MIGRATION_DRY_RUN, null);
  }

  @Override
  public Batch start(String reason) {
    return start("startMigration", Batch.Type.MIGRATION, ManagementCommands.checkedReason(reason));
  }

  private Batch start(String operation, Batch.Type type, @Nullable String reason) {
    return commands.write(
        operation,
        context -> {
          check(context);
          return BatchTurn.start(
              context,
              new BatchStore.Order(
                  type, migration.sourceId(), migration.targetId(), migration.mappings(), reason),
              instanceIds);
        });
  }

  @Override
  public void migrate(String processInstanceId, String reason) {
    commands.change(
        "migrate",
        context -> {
          check(context);
          ManagementCommands.checkedReason(reason);
          Execution instance = context.trees().lock(ExecutionId.parse(processInstanceId));
          if (instance == null || instance.state().role != Role.INSTANCE) {
            throw new ObjectNotFoundException(
                "There is no running instance with the id '" + processInstanceId + "'");
          }
          migration.prepare(instance).accept(reason);
        });
  }

  /** A plan may be kept for a while, and used by another caller than the one who made it. */
  private void check(CommandContext context) {
    context.caller().requireAdmin("migrate instances");
    Access.definition(context, migration.targetId());
  }
}
