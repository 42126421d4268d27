package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Contention;

/** W7: two users complete parallel tasks at the same moment. */
public final class ContentionPhase implements Phase {
  private static final int PAIRS = 40;

  @Override
  public void run(Bench bench) throws IOException {
    List<Entrant> entrants = bench.onPostgres();
    int rounds = bench.settings().rounds();
    Table table =
        bench
            .report()
            .table("% of calls that fail, W7 simultaneous completions", Table.Better.NOT_COMPARED);
    double failed = 0;
    for (int round = 0; round < rounds; round++) {
      for (Entrant entrant : Entrant.inTurn(entrants, round)) {
        Contention result = entrant.session().contention(PAIRS);
        table.cell("Optimistic locking", entrant.title()).add(result.lockingPercent());
        table.cell("Other errors", entrant.title()).add(result.otherPercent());
        if (entrant.isTokenway()) {
          failed += (result.lockingPercent() + result.otherPercent()) / rounds;
        }
      }
    }
    if (entrants.stream().anyMatch(Entrant::isTokenway)) {
      bench.report().goal("W7, % of calls that fail", failed, "0", failed == 0);
    }
  }
}
