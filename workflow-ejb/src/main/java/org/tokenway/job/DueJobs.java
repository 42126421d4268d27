package org.tokenway.job;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.port.ExecutionStore.DueJob;

/**
 * Hands the due jobs to workers, a few at a time. All those of one root go to the same worker,
 * since they could only wait for each other's lock.
 */
final class DueJobs {
  private static final int AT_ONCE = 200;

  /** How soon the jobs of other nodes are noticed, and those of a node that has died. */
  private static final long POLL_MILLIS = 1_000;

  private final CommandChain commands;
  private final Semaphore wakeUps = new Semaphore(0);
  private final Deque<List<ExecutionId>> found = new ArrayDeque<>();
  private final Set<String> inWork = ConcurrentHashMap.newKeySet();
  private final Map<String, Long> restingUntil = new ConcurrentHashMap<>();
  private volatile boolean closed;

  DueJobs(CommandChain commands) {
    this.commands = commands;
  }

  /** Waits for jobs of one root. One worker looks for them while the others wait their turn. */
  synchronized List<ExecutionId> take() throws InterruptedException {
    while (!closed && found.isEmpty()) {
      wakeUps.drainPermits();
      long pause = look();
      if (found.isEmpty() && !closed) {
        boolean unused = wakeUps.tryAcquire(pause, TimeUnit.MILLISECONDS);
      }
    }
    return closed ? List.of() : found.remove();
  }

  /** Returns how long to wait before looking again. */
  private long look() {
    long began = System.nanoTime();
    restingUntil.values().removeIf(until -> until - began <= 0);
    var skipped = new HashSet<>(inWork);
    skipped.addAll(restingUntil.keySet());
    long pause =
        restingUntil.values().stream()
            .map(until -> TimeUnit.NANOSECONDS.toMillis(until - began) + 1)
            .reduce(POLL_MILLIS, Math::min);
    return commands.readAsJob(
        "findDueJobs",
        context -> {
          long now = context.now();
          List<DueJob> next = context.store().executions().nextJobs(AT_ONCE, now + pause, skipped);
          var byRoot = new LinkedHashMap<String, List<ExecutionId>>();
          next.stream()
              .filter(job -> job.dueTime() <= now)
              .forEach(
                  job ->
                      byRoot
                          .computeIfAbsent(job.id().root(), root -> new ArrayList<>())
                          .add(job.id()));
          inWork.addAll(byRoot.keySet());
          found.addAll(byRoot.values());
          return next.isEmpty() ? pause : next.get(0).dueTime() - now;
        });
  }

  /** Gives a root back, to be left alone for a while or, given zero, not at all. */
  void release(String root, Duration rest) {
    if (!rest.isZero()) {
      restingUntil.put(root, System.nanoTime() + rest.toNanos());
    }
    inWork.remove(root);
    wake();
  }

  void wake() {
    if (wakeUps.availablePermits() == 0) {
      wakeUps.release();
    }
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    closed = true;
    wakeUps.release();
  }
}
