package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Contender;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.workload.Workload;

/** W1 and W2 on H2 in memory, which starts empty. */
public final class H2Phase implements Phase {
  private static final String URL = "jdbc:h2:mem:benchmark;QUERY_CACHE_SIZE=256";

  @Override
  public void run(Bench bench) throws IOException {
    Settings settings = bench.settings();
    List<Workload> workloads = settings.workloads(Workload.W1, Workload.W2);
    List<Entrant> entrants = new ArrayList<>();
    for (Contender contender : settings.contenders()) {
      entrants.add(bench.enter(contender, "h2", URL));
    }
    bench.warmUp(entrants, workloads, 1);
    Race race =
        new Race(bench.report(), "H2 in memory", settings.slice().multipliedBy(3).dividedBy(5));
    workloads.forEach(
        workload -> settings.clients().forEach(clients -> race.target(workload, clients, 4)));
    race.run(entrants, workloads, settings.clients(), settings.rounds());
    Entrant.together(entrants, entrant -> entrant.session().verify(0));
    Entrant.together(entrants, entrant -> entrant.session().close());
  }
}
