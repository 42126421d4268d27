package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.report.Markdown;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.MultiInstance;

/** W5: many parallel tasks of one activity, and ten times as many on Tokenway alone. */
public final class MultiInstancePhase implements Phase {
  @Override
  public void run(Bench bench) throws IOException {
    List<Entrant> entrants = bench.onPostgres();
    int tasks = bench.settings().number("w5Tasks", 1000);
    int rounds = bench.settings().number("w5Rounds", 1);
    Table table = bench.report().table("Milliseconds, W5 multi-instance tasks", Table.Better.LOWER);
    table.target(completing(tasks), 10);
    measure(table, entrants, Math.max(1, tasks / 10), bench.settings().rounds());
    measure(table, entrants, tasks, rounds);
    for (Entrant tokenway : entrants.stream().filter(Entrant::isTokenway).toList()) {
      measure(table, List.of(tokenway), 10 * tasks, rounds);
      double growth =
          table
              .cell(completing(10 * tasks), tokenway.title())
              .ratioTo(table.cell(completing(tasks), tokenway.title()));
      String what =
          "W5, times as long for %s tasks as for %s"
              .formatted(Markdown.count(10L * tasks), Markdown.count(tasks));
      bench.report().goal(what, growth, "at most 12", growth <= 12);
    }
  }

  private static void measure(Table table, List<Entrant> entrants, int tasks, int rounds) {
    for (int round = 0; round < rounds; round++) {
      for (Entrant entrant : Entrant.inTurn(entrants, round)) {
        MultiInstance times = entrant.session().multiInstance(tasks);
        table.cell("Start " + Markdown.count(tasks), entrant.title()).add(times.startMillis());
        table.cell(completing(tasks), entrant.title()).add(times.completeMillis());
      }
    }
  }

  private static String completing(int tasks) {
    return "Complete " + Markdown.count(tasks);
  }
}
