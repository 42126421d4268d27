package org.tokenway.job;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tokenway.api.Batch;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.migration.Migration;

/** Migrates the instances of one turn or, in a dry run, only finds out whether they could move. */
final class Migrations implements BatchWork {
  private final CommandContext context;
  private final Batch batch;
  private final boolean chosen;
  private final Migration migration;
  private final Set<String> lockedRoots;

  /**
   * Locks the instances that are free.
   *
   * @param chosen whether the caller named them, so that a wrong id is worth telling of
   */
  Migrations(
      CommandContext context,
      Batch batch,
      List<ExecutionId> items,
      boolean chosen,
      ExpressionParser expressions) {
    this.context = context;
    this.batch = batch;
    this.chosen = chosen;
    this.migration =
        new Migration(
            context.graph(requireNonNull(batch.getProcessDefinitionId())),
            context.graph(requireNonNull(batch.getTargetProcessDefinitionId())),
            batch.getActivityMappings(),
            expressions);
    this.lockedRoots =
        context.trees().tryLockWhole(items.stream().map(ExecutionId::root).distinct().toList());
  }

  @Override
  public Outcome apply(ExecutionId item) {
    Execution instance = lockedRoots.contains(item.root()) ? context.trees().lock(item) : null;
    if (instance == null || instance.state().role != Role.INSTANCE) {
      return missing(item);
    }
    String version = instance.getProcessDefinitionId();
    if (version.equals(batch.getTargetProcessDefinitionId())
        || (!chosen && !version.equals(batch.getProcessDefinitionId()))) {
      return Outcome.OBSOLETE;
    }
    Consumer<String> move = migration.prepare(instance);
    if (batch.getType() == Batch.Type.MIGRATION) {
      move.accept(requireNonNull(batch.getReason()));
    }
    return Outcome.DONE;
  }

  private Outcome missing(ExecutionId item) {
    HistoricProcessInstance known =
        context
            .engine()
            .getHistoryService()
            .createHistoricProcessInstanceQuery()
            .processInstanceId(item.toString())
            .singleResult();
    if (known == null && chosen) {
      throw new ObjectNotFoundException("There is no process instance with this id");
    }
    return known == null || known.isEnded() ? Outcome.OBSOLETE : Outcome.BUSY;
  }
}
