package org.tokenway.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.kernel.port.ExpressionParser;

/**
 * A few items of a batch, done in one transaction with their counts and with the job of the next
 * turn. So no item is done twice, and other jobs get their turn in between.
 */
final class BatchTurn {
  private static final int ITEMS = 100;
  private static final long PAUSE_IF_ALL_BUSY_MILLIS = 500;
  private static final long UNLISTED = -1;
  private static final String BATCH = "batch";
  private static final String CHOSEN = "chosen";
  private static final String DONE = "done";
  private static final String LAST = "last";
  private static final String SINGLY_UP_TO = "singlyUpTo";

  private final CommandContext context;
  private final BatchStore store;
  private final Batch batch;
  private final boolean chosen;
  private long done;
  private long last;

  /** After a turn has been rolled back, its items are tried one by one. */
  private long singlyUpTo;

  private BatchTurn(CommandContext context, Batch batch, boolean chosen) {
    this.context = context;
    this.store = context.store().batches();
    this.batch = batch;
    this.chosen = chosen;
  }

  /**
   * Stores a batch, with the job of its first turn.
   *
   * @param itemIds null for all that there are, which the first turn lists
   */
  static Batch start(
      CommandContext context, BatchStore.Order order, @Nullable List<String> itemIds) {
    BatchStore store = context.store().batches();
    context.flush();
    context.noteChange();
    Batch batch =
        store.add(
            context.newId(),
            order,
            context.caller().userId(),
            context.now(),
            itemIds == null ? store.countAll(order) : itemIds.size());
    store.append(batch.getId(), 0, requireNonNullElse(itemIds, List.of()));
    var first = new BatchTurn(context, batch, itemIds != null);
    first.last = itemIds == null ? UNLISTED : itemIds.size();
    first.schedule(0);
    return batch;
  }

  static String batchIdOf(Execution job) {
    return job.recall(BATCH, String.class).orElseThrow();
  }

  /** Locks a job's batch, and returns its turn unless it has been cancelled. */
  static Optional<BatchTurn> of(Execution job) {
    return job.context()
        .store()
        .batches()
        .lock(batchIdOf(job))
        .filter(batch -> batch.getState() == Batch.State.RUNNING)
        .map(
            batch -> {
              var turn =
                  new BatchTurn(
                      job.context(), batch, job.recall(CHOSEN, Boolean.class).orElseThrow());
              turn.done = job.recall(DONE, Long.class).orElseThrow();
              turn.last = job.recall(LAST, Long.class).orElseThrow();
              turn.singlyUpTo = job.recall(SINGLY_UP_TO, Long.class).orElseThrow();
              return turn;
            });
  }

  void run(ExpressionParser expressions) {
    if (last == UNLISTED) {
      last = store.listAll(batch);
      store.count(batch.getId(), last - batch.getTotal(), 0, 0);
      goOn(0);
      return;
    }
    String target = batch.getTargetProcessDefinitionId();
    if (target != null && context.store().definitions().find(target).isEmpty()) {
      store.end(batch.getId(), Batch.State.CANCELLED, context.now());
      return;
    }
    context.callAs(new Caller(batch.getUserId(), true, context.caller()::groupsOf));
    List<String> items =
        store.items(batch.getId(), done + 1, done + (done < singlyUpTo ? 1 : ITEMS));
    work(
        items,
        target == null
            ? new Retries(context, requireNonNull(batch.getReason()))
            : new Migrations(
                context,
                batch,
                items.stream().map(ExecutionId::parse).toList(),
                chosen,
                expressions));
  }

  private void work(List<String> items, BatchWork work) {
    var busy = new ArrayList<String>();
    long succeeded = 0;
    long obsolete = 0;
    long failed = 0;
    for (String item : items) {
      done++;
      long changes = context.changes();
      try {
        switch (work.apply(ExecutionId.parse(item))) {
          case DONE -> succeeded++;
          case OBSOLETE -> obsolete++;
          case BUSY -> busy.add(item);
        }
      } catch (ProcessEngineException refusal) {
        if (refusal instanceof DatabaseException || context.changes() != changes) {
          throw refusal;
        }
        store.fail(batch.getId(), done, JobAttempt.messageOf(refusal));
        failed++;
      }
    }
    store.append(batch.getId(), last, busy);
    last += busy.size();
    store.count(batch.getId(), -obsolete, succeeded, failed);
    goOn(busy.size() == items.size() ? PAUSE_IF_ALL_BUSY_MILLIS : 0);
  }

  /** Goes on after this turn was rolled back, unless it had no items to blame for that. */
  boolean recover(String message) {
    if (done >= last) {
      return false;
    } else if (done < singlyUpTo) {
      store.fail(batch.getId(), ++done, message);
      store.count(batch.getId(), 0, 0, 1);
    } else {
      singlyUpTo = done + ITEMS;
    }
    goOn(0);
    return true;
  }

  private void goOn(long pause) {
    if (done < last) {
      schedule(pause);
    } else {
      store.end(batch.getId(), Batch.State.FINISHED, context.now());
    }
  }

  private void schedule(long pause) {
    Execution job =
        context.newDetachedJob(context.graph(BatchBehavior.DEFINITION), BatchBehavior.NODE);
    Job due = requireNonNull(job.state().job);
    job.reschedule(new Job(due.continuation(), due.dueTime() + pause, 0, due.retries(), null));
    job.remember(BATCH, batch.getId());
    job.remember(CHOSEN, chosen);
    job.remember(DONE, done);
    job.remember(LAST, last);
    job.remember(SINGLY_UP_TO, singlyUpTo);
  }
}
