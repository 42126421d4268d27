package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.workload.Workload;

/** What a slower disk, or a database on another host, does to the ratios. Both are simulated. */
public final class SlowPhase implements Phase {
  @Override
  public void run(Bench bench) throws IOException {
    List<Entrant> entrants = bench.onPostgres();
    bench.postgres().set("commit_siblings", "0");
    bench.postgres().set("commit_delay", "1000");
    race(bench, entrants, "1 ms more for each flush to disk");
    bench.postgres().set("commit_delay", "0");
    bench.wire().setDelay(Duration.ofNanos(200_000));
    race(bench, entrants, "0.2 ms more for each round trip");
    bench.wire().setDelay(Duration.ZERO);
  }

  private static void race(Bench bench, List<Entrant> entrants, String where) {
    Settings settings = bench.settings();
    new Race(bench.report(), where, settings.slice().dividedBy(3))
        .run(entrants, settings.workloads(Workload.W1, Workload.W2), List.of(1), settings.rounds());
  }
}
