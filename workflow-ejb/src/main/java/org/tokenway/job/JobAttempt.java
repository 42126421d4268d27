package org.tokenway.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.api.SuspendedException;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;

/**
 * One attempt at a job: its transaction and, if that fails in any way, the record of the failure.
 */
final class JobAttempt {
  private static final Logger LOG = System.getLogger(JobAttempt.class.getName());
  private static final int MAX_MESSAGE = 4_000;
  private static final int MAX_STACK_TRACE = 100_000;

  private final CommandChain commands;
  private final ExecutionId id;
  private @Nullable Job attempted;
  private boolean recorded;

  /** Whether the job was a turn of a batch, which has dealt with the failure and goes on. */
  private boolean absorbed;

  JobAttempt(CommandChain commands, ExecutionId id) {
    this.commands = commands;
    this.id = id;
  }

  /** Runs the job if it is still due. Returns false if its root is locked, or the job is gone. */
  boolean runIfDue() {
    return run(
        context -> {
          Execution execution = context.trees().lockElement(id, false);
          Job job = execution == null ? null : execution.state().job;
          return job == null
                  || job.isIncident()
                  || job.dueTime() > context.now()
                  || requireNonNull(execution).state().suspended
              ? null
              : execution;
        });
  }

  /** Runs the job, due or not. */
  void runNow() {
    run(
        context -> {
          Execution execution = lock(context, id);
          if (execution.state().suspended) {
            throw new SuspendedException("Job " + id + " is suspended");
          }
          return execution;
        });
  }

  static Execution lock(CommandContext context, ExecutionId id) {
    Execution execution = context.trees().lockElement(id, true);
    if (execution == null || execution.state().job == null) {
      throw new ObjectNotFoundException("There is no job with the id '" + id + "'");
    }
    return execution;
  }

  /** Tells whether a failure was written to the job, so that it is not due again at once. */
  boolean isRecorded() {
    return recorded;
  }

  private boolean run(Function<CommandContext, @Nullable Execution> lock) {
    try {
      return commands.asJob(
          "executeJob",
          context -> {
            Execution execution = lock.apply(context);
            if (execution != null) {
              attempted = execution.state().job;
              context.run(execution, Step.RUN_JOB);
            }
            return execution != null;
          });
    } catch (RuntimeException | Error failure) {
      if (attempted != null) {
        record(failure);
      }
      if (recorded && absorbed) {
        LOG.log(Level.DEBUG, "A turn of a batch failed", failure);
        return true;
      }
      throw failure;
    }
  }

  private void record(Throwable failure) {
    try {
      // The record must not be lost to a listener's failure, so the event has its own transaction.
      boolean incident = commands.asJob("recordJobFailure", context -> write(context, failure));
      recorded = true;
      if (incident) {
        LOG.log(
            Level.WARNING, "Job " + id + " has no attempts left, and is now an incident", failure);
        commands.asJob(
            "publishIncident",
            context -> {
              context.publish(EngineEvent.Type.INCIDENT_CREATED, lock(context, id));
              return true;
            });
      }
    } catch (RuntimeException alsoFailed) {
      failure.addSuppressed(alsoFailed);
    }
  }

  /** Returns whether the job has just become an incident. */
  private boolean write(CommandContext context, Throwable failure) {
    Execution execution = context.trees().lockElement(id, true);
    Job job = execution == null ? null : execution.state().job;
    if (execution == null || job == null || !job.equals(attempted)) {
      return false; // Another node has tried it since.
    }

    String message = messageOf(failure);
    absorbed =
        execution.node().behavior() instanceof BatchBehavior batch
            && !(failure instanceof RetryTransactionException)
            && batch.recover(execution, message);
    if (absorbed) {
      return false;
    }
    Job failed =
        job.failed(
            new Job.Failure(context.now(), message, stackTraceOf(failure)),
            execution.retryPolicy());
    execution.reschedule(failed);
    context.recordOperation(execution, Operation.JOB_FAILED, message);
    return failed.isIncident() && !job.isIncident();
  }

  static String messageOf(Throwable failure) {
    return Texts.mended(requireNonNullElse(failure.getMessage(), failure.toString()), MAX_MESSAGE);
  }

  /** Shortens each line first, so that a long message leaves room for the frames and causes. */
  private static String stackTraceOf(Throwable failure) {
    var trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return Texts.mended(
        trace
            .toString()
            .lines()
            .map(line -> Texts.mended(line, MAX_MESSAGE))
            .collect(joining("\n")),
        MAX_STACK_TRACE);
  }
}
