package org.tokenway.benchmark.phase;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/** W1 to W4 on PostgreSQL, with the CPU time that an instance takes there and in Java. */
public final class PostgresPhase implements Phase {
  @Override
  public void run(Bench bench) throws IOException {
    Settings settings = bench.settings();
    List<Entrant> entrants = bench.onPostgres();
    Race race = new Race(bench.report(), "PostgreSQL", settings.slice());
    Table cpu = bench.report().table("CPU microseconds an instance, 1 client", Table.Better.LOWER);
    for (int round = 0; round < settings.rounds(); round++) {
      bench.progress("Round " + (round + 1));
      bench.vacuum(entrants);
      for (Workload workload : settings.workloads(Workload.values())) {
        for (int clients : settings.clients()) {
          race.target(workload, clients, workload == Workload.W2 ? 3 : 4);
          for (Entrant entrant : Entrant.inTurn(entrants, round)) {
            List<String> backends = bench.postgres().backends(entrant.database());
            Map<String, Long> before = cpuNanos(backends);
            Turn turn = race.turn(entrant, workload, clients);
            if (clients == 1) {
              double toMicros = 1e-3 / turn.instances();
              cpu.cell(workload.title() + ", Java", entrant.title())
                  .add(turn.cpuNanos() * toMicros);
              cpu.cell(workload.title() + ", PostgreSQL", entrant.title())
                  .add(cpuNanosSince(before) * toMicros);
            }
          }
        }
      }
    }
  }

  private static long cpuNanosSince(Map<String, Long> before) {
    Map<String, Long> used = cpuNanos(before.keySet());
    used.replaceAll((process, now) -> now - requireNonNull(before.get(process)));
    return used.values().stream().mapToLong(nanos -> nanos).sum();
  }

  /** Asks Linux, whose scheduler counts finer than {@link ProcessHandle} does. */
  private static Map<String, Long> cpuNanos(Collection<String> processes) {
    Map<String, Long> nanos = new HashMap<>();
    for (String process : processes) {
      try {
        String figures = Files.readString(Path.of("/proc", process, "schedstat"));
        nanos.put(process, Long.valueOf(figures.substring(0, figures.indexOf(' '))));
      } catch (IOException exited) {
        // Such as the process that vacuumed.
      }
    }
    return nanos;
  }
}
