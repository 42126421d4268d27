package org.tokenway.job;

import static java.util.Objects.requireNonNull;

import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.Operation;

/** Gives incidents one more attempt. */
record Retries(CommandContext context, String reason) implements BatchWork {
  static void retry(Execution execution, String reason) {
    Job job = requireNonNull(execution.state().job);
    execution.reschedule(job.withRetries(Math.max(1, job.retries()), execution.context().now()));
    execution.context().recordOperation(execution, new Operation("retryJob", null, reason, null));
  }

  @Override
  public Outcome apply(ExecutionId item) {
    Execution execution = context.trees().lockElement(item, false);
    if (execution == null) {
      return context.store().unlocked().element(item) == null ? Outcome.OBSOLETE : Outcome.BUSY;
    } else if (execution.state().job == null || !execution.state().job.isIncident()) {
      return Outcome.OBSOLETE;
    }
    retry(execution, reason);
    return Outcome.DONE;
  }
}
