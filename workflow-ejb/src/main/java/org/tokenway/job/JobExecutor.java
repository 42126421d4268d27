package org.tokenway.job;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.kernel.ExecutionId;

/** A fixed number of threads that run due jobs, each on at most one connection. */
public final class JobExecutor implements AutoCloseable {
  private static final Logger LOG = System.getLogger(JobExecutor.class.getName());
  private static final Duration AFTER_LOCKED = Duration.ofMillis(100);
  private static final Duration AFTER_TROUBLE = Duration.ofSeconds(2);
  private static final Duration DRAIN = Duration.ofSeconds(30);

  private final CommandChain commands;
  private final Executor scope;
  private final DueJobs due;
  private final List<Thread> workers = new ArrayList<>();

  /**
   * Makes an executor that has no threads yet.
   *
   * @param scope runs each job on the thread that hands it over
   */
  public JobExecutor(CommandChain commands, Executor scope) {
    this.commands = commands;
    this.scope = scope;
    this.due = new DueJobs(commands);
  }

  public synchronized void start(ThreadFactory threads, int count) {
    while (!due.isClosed() && workers.size() < count) {
      Thread worker = threads.newThread(this::work);
      workers.add(worker);
      worker.start();
    }
  }

  /** Says that a job may have become due. Never blocks. */
  public void wake() {
    due.wake();
  }

  private void work() {
    try {
      while (!due.isClosed()) {
        try {
          runAll(due.take());
        } catch (RuntimeException failure) {
          LOG.log(
              Level.WARNING,
              "Cannot look for due jobs, and will try again: " + failure.getMessage());
          Thread.sleep(AFTER_TROUBLE.toMillis());
        }
      }
    } catch (InterruptedException shuttingDown) {
      Thread.currentThread().interrupt();
    }
  }

  private void runAll(List<ExecutionId> ofOneRoot) {
    Duration rest = Duration.ZERO;
    for (ExecutionId job : ofOneRoot) {
      if (rest.isZero() && !due.isClosed()) {
        rest = run(job);
      }
    }
    if (!ofOneRoot.isEmpty()) {
      due.release(ofOneRoot.get(0).root(), rest);
    }
  }

  /** Returns for how long to leave the job's root alone. */
  private Duration run(ExecutionId job) {
    var attempt = new JobAttempt(commands, job);
    try {
      var ran = new AtomicBoolean();
      scope.execute(() -> ran.set(attempt.runIfDue()));
      return ran.get() ? Duration.ZERO : AFTER_LOCKED;
    } catch (RuntimeException | Error failure) {
      LOG.log(
          attempt.isRecorded() ? Level.DEBUG : Level.WARNING, "Job " + job + " failed", failure);
      return attempt.isRecorded() ? Duration.ZERO : AFTER_TROUBLE;
    } finally {
      // A delegate may have left the flag set, which must not end the worker.
      if (!due.isClosed()) {
        Thread.interrupted();
      }
    }
  }

  /**
   * Takes no more jobs, and waits a while for those that run. One that is cut off is rolled back.
   */
  @Override
  public synchronized void close() {
    due.close();
    long deadline = System.nanoTime() + DRAIN.toNanos();
    try {
      for (Thread worker : workers) {
        TimeUnit.NANOSECONDS.timedJoin(worker, deadline - System.nanoTime());
      }
    } catch (InterruptedException impatient) {
      Thread.currentThread().interrupt();
    }
    workers.forEach(Thread::interrupt);
    workers.clear();
  }
}
