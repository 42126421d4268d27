package org.tokenway.benchmark.workload;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads that call an engine. They outlive a turn, so that their CPU time can be read. */
public final class Clients {
  public static final int MOST = 4;

  private final ExecutorService threads = Executors.newFixedThreadPool(MOST);

  public void runOnEach(Runnable action) {
    var allBusy = new CyclicBarrier(MOST);
    Callable<Integer> once =
        () -> {
          action.run();
          return allBusy.await();
        };
    runAll(Collections.nCopies(MOST, once));
  }

  /** Runs calls side by side, and returns what they return. */
  public <T> List<T> runAll(List<Callable<T>> calls) {
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> result : threads.invokeAll(calls)) {
        results.add(result.get());
      }
      return results;
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
