package org.tokenway.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Ways to make calls on an engine, and to judge how they end. */
public final class Calls {
  private Calls() {}

  /** Checks that a call fails with exactly that type, and a message with all the given parts. */
  public static void assertRefused(
      Class<? extends Throwable> type, ThrowingCallable call, String... parts) {
    var failure = assertThatThrownBy(call).isExactlyInstanceOf(type);
    Arrays.stream(parts).forEach(failure::hasMessageContaining);
  }

  /** Gives a service task that calls the bean with the same name. */
  public static String delegating(String id) {
    return "<serviceTask id='%1$s' x:delegateExpression='${%1$s}'/>".formatted(id);
  }

  /**
   * Runs work on so many threads at the same moment, each with its number, and returns the
   * failures.
   */
  public static List<Throwable> together(int threads, IntConsumer work) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    var ready = new CyclicBarrier(threads);
    try {
      var running = new ArrayList<Future<?>>();
      for (int thread = 0; thread < threads; thread++) {
        int number = thread;
        running.add(
            pool.submit(
                () -> {
                  ready.await();
                  work.accept(number);
                  return number;
                }));
      }
      var failures = new ArrayList<Throwable>();
      for (Future<?> each : running) {
        try {
          each.get(2, TimeUnit.MINUTES);
        } catch (ExecutionException failure) {
          failures.add(failure.getCause());
        }
      }
      return failures;
    } catch (InterruptedException | TimeoutException stuck) {
      throw new AssertionError("A thread did not finish", stuck);
    } finally {
      pool.shutdownNow();
    }
  }
}
