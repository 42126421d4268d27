package org.tokenway.benchmark.phase;

import java.time.Duration;
import java.util.List;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.report.Report;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/** Lets engines take turns at a workload, and notes their instances a second. */
final class Race {
  private final Table rates;
  private final Table compiling;
  private final Duration slice;

  Race(Report report, String where, Duration slice) {
    rates = report.table("Instances a second, " + where, Table.Better.HIGHER);
    compiling = report.diagnostic("JIT busy %, " + where);
    this.slice = slice;
  }

  void target(Workload workload, int clients, int ratio) {
    rates.target(row(workload, clients), ratio);
  }

  Turn turn(Entrant entrant, Workload workload, int clients) {
    // What jobs finish is a burst of a fixed size, timed until its last instance has ended.
    Turn turn =
        workload.isAsync()
            ? entrant
                .session()
                .burst(workload, clients, (int) Math.max(1, slice.toMillis() * 2 / 5))
            : entrant.session().turn(workload, clients, slice, Integer.MAX_VALUE);
    rates.cell(row(workload, clients), entrant.title()).add(turn.perSecond());
    compiling
        .cell(row(workload, clients), entrant.title())
        .add(turn.jitMillis() * 1e8 / turn.nanos());
    return turn;
  }

  void run(
      List<Entrant> entrants, List<Workload> workloads, List<Integer> clientCounts, int rounds) {
    for (int round = 0; round < rounds; round++) {
      for (Workload workload : workloads) {
        for (int clients : clientCounts) {
          Entrant.inTurn(entrants, round).forEach(entrant -> turn(entrant, workload, clients));
        }
      }
    }
  }

  static String row(Workload workload, int clients) {
    return workload.title() + (clients == 1 ? ", 1 client" : ", " + clients + " clients");
  }
}
