package org.tokenway.kernel.port;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.kernel.Audience;
import org.tokenway.kernel.Correlation;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Subscriber;
import org.tokenway.kernel.Subscription;

/** Locks roots, and loads and saves their executions. A lock is held until the transaction ends. */
public interface ExecutionStore extends ExecutionReader {
  /**
   * Locks and loads a root instance. Null if there is none, or it has ended.
   *
   * @throws RetryTransactionException if the lock is not free in time
   */
  @Nullable ExecutionState lockInstance(String rootId);

  /**
   * Does the same for a task's root. Returns that, if it runs, and then the task, if it is open.
   */
  List<ExecutionState> lockWithTask(ExecutionId task);

  /**
   * Does the same for an execution that is neither an instance nor a task.
   *
   * @param wait false to give nothing at once if the lock is taken
   */
  List<ExecutionState> lockWithElement(ExecutionId element, boolean wait);

  /**
   * Locks those of the root instances that are free, and loads all their executions, roots first.
   */
  List<ExecutionState> tryLockWhole(Collection<String> rootIds);

  /** Locks and loads a guard that belongs to no instance. */
  @Nullable ExecutionState lockDetached(String rootId, boolean wait);

  /** Inserts, updates, marks or deletes the execution's row, at the next flush. */
  void save(Execution execution);

  /**
   * Finds subscribers in instances that are not suspended, in the order of their ids, with no lock.
   */
  List<Subscriber> subscribers(Subscription subscription, Correlation correlation, int most);

  /** Finds the start events with a subscription, of definitions that are not suspended. */
  List<Subscriber> startSubscribers(Subscription subscription);

  /** Finds the keys of the processes, suspended or not, that a message starts. */
  List<String> processesStartedBy(String message);

  /** Finds the guards that start instances of any version of a process. */
  List<ExecutionId> startGuards(String processKey);

  /** Finds the jobs that can run, the one due first first, with no lock. */
  List<DueJob> nextJobs(int most, long dueBy, Collection<String> exceptRoots);

  /** Tells whether a user started an instance of the root, or has a task in it. */
  boolean involves(String rootId, Audience audience);

  /**
   * A job, as found without a lock.
   *
   * @param id the id of its execution
   * @param dueTime when it may run
   */
  record DueJob(ExecutionId id, long dueTime) {}
}
