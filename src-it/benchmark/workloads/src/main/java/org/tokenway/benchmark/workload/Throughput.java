package org.tokenway.benchmark.workload;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.benchmark.engine.Engine;

/** Runs one workload on one engine, turn after turn, and remembers what there is to verify. */
public final class Throughput {
  private final Workload workload;
  private final Engine engine;
  private final Clients clients;
  private final AtomicInteger started = new AtomicInteger();
  private volatile @Nullable String lastId;

  public Throughput(Workload workload, Engine engine, Clients clients) {
    this.workload = workload;
    this.engine = engine;
    this.clients = clients;
  }

  /** Runs instances until the time is up or there are enough. */
  public Turn turn(int clientCount, Duration time, int enough) {
    AtomicInteger tickets = new AtomicInteger();
    Map<Long, Long> cpuBefore = cpuByThread();
    long jitBefore = jitMillis();
    long start = System.nanoTime();
    long end = start + time.toNanos();
    Callable<Integer> client =
        () -> {
          int done = 0;
          for (; System.nanoTime() < end && tickets.getAndIncrement() < enough; done++) {
            lastId = workload.run(engine, started.getAndIncrement());
          }
          return done;
        };
    List<Integer> done = clients.runAll(Collections.nCopies(clientCount, client));
    if (workload.isAsync()) {
      Workload.awaitEnd(engine, workload.key());
    }
    long nanos = System.nanoTime() - start;
    long cpu =
        cpuByThread().entrySet().stream()
            .mapToLong(
                now -> Math.max(0, now.getValue() - cpuBefore.getOrDefault(now.getKey(), 0L)))
            .sum();
    return new Turn(done.stream().mapToInt(n -> n).sum(), nanos, cpu, jitMillis() - jitBefore);
  }

  /** Checks that every instance has ended and is in the history, beside any copies made in SQL. */
  public void verify(int copies) {
    workload.verify(engine, (long) started.get() + copies, requireNonNull(lastId));
  }

  private static long jitMillis() {
    return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
  }

  private static Map<Long, Long> cpuByThread() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds())
        .boxed()
        .collect(Collectors.toMap(id -> id, threads::getThreadCpuTime));
  }
}
