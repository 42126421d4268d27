package org.tokenway.benchmark.workload;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tokenway.benchmark.engine.Engine;

/** W7: the share of calls that fail when two users complete parallel tasks at the same moment. */
public record Contention(double lockingPercent, double otherPercent) implements Serializable {
  private record Failure(String taskId, RuntimeException cause) {}

  public static Contention measure(Engine engine, Clients clients, int pairs) {
    int locking = 0;
    int other = 0;
    for (int pair = 0; pair < pairs; pair++) {
      String id = engine.start("w7", Models.variables(pair, 5));
      CyclicBarrier together = new CyclicBarrier(2);
      List<Callable<Optional<Failure>>> both =
          engine.openTasks(id).stream().map(task -> attempt(engine, task, together)).toList();
      for (Failure failure : clients.runAll(both).stream().flatMap(Optional::stream).toList()) {
        if (isOptimisticLocking(failure.cause())) {
          locking++;
        } else {
          other++;
          System.getLogger("w7").log(System.Logger.Level.WARNING, "A call failed", failure.cause());
        }
        engine.complete(failure.taskId());
      }
      Check.equal("w7 instances stuck at the join", 0, engine.countRunning("w7"));
    }
    return new Contention(50.0 * locking / pairs, 50.0 * other / pairs);
  }

  private static Callable<Optional<Failure>> attempt(
      Engine engine, String taskId, CyclicBarrier together) {
    return () -> {
      together.await(10, TimeUnit.SECONDS);
      try {
        engine.complete(taskId);
        return Optional.empty();
      } catch (RuntimeException e) {
        return Optional.of(new Failure(taskId, e));
      }
    };
  }

  private static boolean isOptimisticLocking(@Nullable Throwable failure) {
    return failure != null
        && (failure.getClass().getSimpleName().contains("OptimisticLock")
            || isOptimisticLocking(failure.getCause()));
  }
}
