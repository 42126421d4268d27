package org.tokenway.benchmark.workload;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.History;

/** The workloads that are measured in instances a second. */
public enum Workload {
  W1("One task", 5, 0, 0, 1),
  W2("Straight through", 5, 55, 10),
  W3("Approval", 10, 0, 0, 3, 1),
  W4("Three async steps", 5, 6, 3);

  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final String key = name().toLowerCase(Locale.ROOT);
  private final String title;
  private final int variables;
  private final int total;
  private final int serviceTasks;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed or handed out.
  private final int[] tasksAtEachStep;

  Workload(String title, int variables, int total, int serviceTasks, int... tasksAtEachStep) {
    this.title = title;
    this.variables = variables;
    this.total = total;
    this.serviceTasks = serviceTasks;
    this.tasksAtEachStep = tasksAtEachStep;
  }

  /** Returns the key of its process. */
  public String key() {
    return key;
  }

  public String title() {
    return name() + " " + title;
  }

  /** Tells whether jobs finish its instances, so that a turn must wait for them. */
  public boolean isAsync() {
    return this == W4;
  }

  /** Starts an instance, completes its tasks, and returns its id. */
  public String run(Engine engine, int number) {
    String id = engine.start(key, Models.variables(number, variables));
    for (int expected : tasksAtEachStep) {
      List<String> open = engine.openTasks(id);
      Check.equal("Open tasks", expected, open.size());
      open.forEach(engine::complete);
    }
    return id;
  }

  /** Checks that all instances have ended, and that the history of one of them is complete. */
  public void verify(Engine engine, long started, String id) {
    History history = engine.history();
    Check.equal(key + " running", 0, engine.countRunning(key));
    Check.equal(key + " ended", started, history.countEnded(key));
    Check.equal(key + " variables", variables, history.countVariables(id));
    Check.same(key + " total", (long) total, history.variable(id, "total"));
    Check.equal(key + " service tasks", serviceTasks, history.countServiceTasks(id));
    Check.equal(key + " tasks", IntStream.of(tasksAtEachStep).sum(), history.countEndedTasks(id));
  }

  /** Waits until jobs have ended all instances of a process. */
  public static void awaitEnd(Engine engine, String processKey) {
    long start = System.nanoTime();
    for (long left; (left = engine.countRunning(processKey)) > 0; ) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new IllegalStateException(left + " instances of " + processKey + " never ended");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(50, 5 + left / 2)));
    }
  }
}
