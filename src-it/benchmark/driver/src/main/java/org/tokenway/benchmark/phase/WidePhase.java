package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.report.Samples;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.wide.Item;
import org.tokenway.benchmark.wide.Stopwatch;

/** Everything beyond the common path, at a usual size and at ten times it. */
public final class WidePhase implements Phase {
  private static final int WARM_UP_PASSES = 2;

  @Override
  public void run(Bench bench) throws IOException {
    Settings settings = bench.settings();
    Table table = bench.report().table("Milliseconds", Table.Better.LOWER);
    Duration cap = Duration.ofSeconds(settings.number("capSeconds", 10));
    int turns = 0;
    for (Item item : settings.items()) {
      List<Entrant> entrants =
          bench.onPostgres().stream()
              .filter(entrant -> entrant.isTokenway() || item.isForPeersToo())
              .toList();
      int usual = Math.max(2, item.usualSize() * settings.number("widePercent", 100) / 100);
      bench.progress("Item " + item.id());
      for (int pass = 0; pass < settings.number("wideWarm", WARM_UP_PASSES); pass++) {
        prepare(bench, entrants, item, usual);
        Entrant.together(entrants, entrant -> entrant.session().measure(cap));
      }
      for (int size : List.of(usual, 10 * usual)) {
        for (int round = 0; round < settings.number("wideRounds", 1); round++) {
          prepare(bench, entrants, item, size);
          bench.awaitCompilers();
          for (Entrant entrant : Entrant.inTurn(entrants, turns++)) {
            entrant.session().measure(cap).forEach(lap -> note(table, entrant, lap));
          }
        }
      }
    }
  }

  private static void prepare(Bench bench, List<Entrant> entrants, Item item, int size)
      throws IOException {
    Entrant.together(entrants, entrant -> entrant.session().prepare(item, size));
    bench.vacuum(entrants);
  }

  private static void note(Table table, Entrant entrant, Stopwatch.Lap lap) {
    table.target(lap.label(), 2);
    Samples cell = table.cell(lap.label(), entrant.title());
    if (lap.cutShort()) {
      cell.addAtLeast(lap.millis());
    } else {
      cell.add(lap.millis());
    }
  }
}
