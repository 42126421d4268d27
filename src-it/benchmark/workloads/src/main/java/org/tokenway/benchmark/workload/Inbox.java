package org.tokenway.benchmark.workload;

import java.io.Serializable;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.engine.Engine;

/** W6: open tasks spread over ten groups, of which one reads its newest and counts them all. */
public final class Inbox {
  public static final int TASKS_PER_INSTANCE = 4;
  public static final int GROUPS = 10;
  private static final int PAGE = 50;

  /** How long one look at an inbox took. */
  public record Look(double pageMillis, double countMillis) implements Serializable {
    public double millis() {
      return pageMillis + countMillis;
    }
  }

  private final Engine engine;
  private final int[] offered = new int[GROUPS];
  private int instances;

  public Inbox(Engine engine) {
    this.engine = engine;
  }

  /** Starts instances until so many tasks are open. */
  public void fill(int tasks) {
    for (; instances < tasks / TASKS_PER_INSTANCE; instances++) {
      engine.start("w6", new HashMap<>(Map.of("team", "team" + instances % GROUPS)));
      offered[instances % GROUPS] += TASKS_PER_INSTANCE;
    }
  }

  public Look look(int round) {
    String group = "team" + round % GROUPS;
    long before = System.nanoTime();
    List<Instant> page = engine.inboxPage(group, PAGE);
    long paged = System.nanoTime();
    long count = engine.inboxCount(group);
    long counted = System.nanoTime();
    Check.equal("w6 count", offered[round % GROUPS], count);
    Check.equal("w6 page", Math.min(PAGE, count), page.size());
    Check.same("w6 order", page.stream().sorted(Comparator.reverseOrder()).toList(), page);
    return new Look((paged - before) / 1e6, (counted - paged) / 1e6);
  }
}
