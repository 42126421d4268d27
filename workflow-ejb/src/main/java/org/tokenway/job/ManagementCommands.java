package org.tokenway.job;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchFailure;
import org.tokenway.api.BatchQuery;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JobQuery;
import org.tokenway.api.ManagementService;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.command.Access;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.kernel.port.Queries;
import org.tokenway.migration.Migration;

/**
 * The management service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 * @param expressions reads the names and form keys of the tasks that it migrates
 */
public record ManagementCommands(
    CommandChain commands, Queries queries, ExpressionParser expressions)
    implements ManagementService {
  @Override
  public JobQuery createJobQuery() {
    return queries.jobs();
  }

  @Override
  public void executeJob(String jobId) {
    new JobAttempt(commands, read("executeJob", context -> ExecutionId.parse(jobId))).runNow();
  }

  @Override
  public void setJobRetries(String jobId, int retries) {
    if (retries < 0) {
      throw new InvalidArgumentException(
          "The number of retries must not be negative, but is " + retries);
    }
    change(
        "setJobRetries",
        jobId,
        execution -> {
          CommandContext context = execution.context();
          execution.reschedule(
              requireNonNull(execution.state().job).withRetries(retries, context.now()));
          context.recordOperation(execution, "setJobRetries", Integer.toString(retries));
        });
  }

  @Override
  public void deleteJob(String jobId) {
    change(
        "deleteJob",
        jobId,
        execution -> {
          if (!execution.isDetached()) {
            throw new InvalidArgumentException(
                "Without job "
                    + jobId
                    + ", instance "
                    + execution.getProcessInstanceId()
                    + " might never end. Cancel the instance instead");
          }
          if (execution.node().behavior() instanceof BatchBehavior) {
            cancel(execution.context(), BatchTurn.batchIdOf(execution));
          }
          execution.remove();
        });
  }

  @Override
  public void retryJob(String jobId, String reason) {
    change(
        "retryJob",
        jobId,
        execution -> {
          Job job = requireNonNull(execution.state().job);
          if (job.failures() == 0 && !job.isIncident()) {
            throw new InvalidArgumentException("Job " + jobId + " has not failed");
          }
          Retries.retry(execution, checkedReason(reason));
        });
  }

  @Override
  public Batch retryIncidents(@Nullable String processDefinitionId, String reason) {
    return commands.write(
        "retryIncidents",
        context -> {
          context.caller().requireAdmin("call retryIncidents");
          if (processDefinitionId != null) {
            Access.definition(context, processDefinitionId);
          }
          return BatchTurn.start(
              context,
              new BatchStore.Order(
                  Batch.Type.RETRY, processDefinitionId, null, Map.of(), checkedReason(reason)),
              null);
        });
  }

  @Override
  public MigrationPlan createMigrationPlan(String sourceDefinitionId, String targetDefinitionId) {
    return read(
        "createMigrationPlan",
        context ->
            new Plan(
                commands,
                Migration.between(context, sourceDefinitionId, targetDefinitionId, expressions)));
  }

  @Override
  public BatchQuery createBatchQuery() {
    return queries.batches();
  }

  @Override
  public List<BatchFailure> getBatchFailures(String batchId, int firstResult, int maxResults) {
    return read(
        "getBatchFailures",
        context -> {
          if (firstResult < 0 || maxResults < 0) {
            throw new InvalidArgumentException(
                "firstResult and maxResults must not be negative, but are "
                    + firstResult
                    + " and "
                    + maxResults);
          }
          if (queries.batches().batchId(batchId).count() == 0) {
            throw noBatch(batchId);
          }
          return context.store().batches().failures(batchId, firstResult, maxResults);
        });
  }

  @Override
  public void cancelBatch(String batchId) {
    commands.change(
        "cancelBatch",
        context -> {
          context.caller().requireAdmin("call cancelBatch");
          cancel(context, Texts.required("The id of a batch", batchId));
        });
  }

  /** Waits for the turn that runs. The next finds the batch cancelled, and does nothing. */
  private static void cancel(CommandContext context, String batchId) {
    BatchStore store = context.store().batches();
    if (store.lock(batchId).orElseThrow(() -> noBatch(batchId)).getState() == Batch.State.RUNNING) {
      context.noteChange();
      store.end(batchId, Batch.State.CANCELLED, context.now());
    }
  }

  private static ObjectNotFoundException noBatch(String batchId) {
    return new ObjectNotFoundException("There is no batch with the id '" + batchId + "'");
  }

  static String checkedReason(String reason) {
    if (Texts.required("The reason", Texts.remark("The reason", Texts.text("The reason", reason)))
        .isBlank()) {
      throw new InvalidArgumentException("The reason must not be blank");
    }
    return reason;
  }

  @Override
  public @Nullable String getJobExceptionStacktrace(String jobId) {
    return read(
            "getJobExceptionStacktrace",
            context -> {
              context.flush();
              ExecutionState state = context.store().unlocked().element(ExecutionId.parse(jobId));
              if (state == null || state.job == null) {
                throw new ObjectNotFoundException("There is no job with the id '" + jobId + "'");
              }
              return Optional.ofNullable(state.job.failure());
            })
        .map(Job.Failure::stackTrace)
        .orElse(null);
  }

  @Override
  public Map<String, Long> getTableCount() {
    return read(
        "getTableCount",
        context -> {
          context.flush();
          return context.store().housekeeping().rowCounts();
        });
  }

  private <T extends @Nullable Object> T read(String operation, Command<T> command) {
    return commands.read(
        operation,
        context -> {
          context.caller().requireAdmin("call " + operation);
          return command.execute(context);
        });
  }

  private void change(String operation, String jobId, Consumer<Execution> change) {
    commands.change(
        operation,
        context -> {
          context.caller().requireAdmin("call " + operation);
          change.accept(JobAttempt.lock(context, ExecutionId.parse(jobId)));
        });
  }
}
