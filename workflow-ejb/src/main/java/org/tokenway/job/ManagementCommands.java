package org.tokenway.job;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JobQuery;
import org.tokenway.api.ManagementService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.port.Queries;

/**
 * The management service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 */
public record ManagementCommands(CommandChain commands, Queries queries)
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
          execution.remove();
        });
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
