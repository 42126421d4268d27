package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Contender;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.report.Markdown;
import org.tokenway.benchmark.report.Samples;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/**
 * What many ended instances cost W1 and the inbox. Two databases that differ only in those take
 * turns, so that the machine's ups and downs fall on both.
 */
public final class AgedPhase implements Phase {
  private static final int WARM_LOOKS = 200;
  private static final int LOOKS_A_ROUND = 50;

  @Override
  public void run(Bench bench) throws IOException {
    Settings settings = bench.settings();
    if (!settings.contenders().contains(Contender.TOKENWAY)) {
      return;
    }
    Entrant fresh = bench.enterOnPostgres(Contender.TOKENWAY, "fresh");
    Entrant aged = bench.enterOnPostgres(Contender.TOKENWAY, "aged");
    List<Entrant> both = List.of(fresh, aged);
    int copies = settings.number("endedInstances", 1_000_000);
    bench.progress("Storing " + copies + " ended instances");
    Entrant.together(
        both, entrant -> entrant.session().burst(Workload.W1, 1, EndedCopies.ORIGINALS));
    new EndedCopies(bench.postgres().in(aged.database())).store(copies);
    bench.vacuum(both);
    bench.fillInboxes(both);
    bench.warmUp(both, List.of(Workload.W1), 2);

    measure(bench, both, copies);

    fresh.session().verify(0);
    aged.session().verify(copies);
    both.forEach(entrant -> entrant.session().close());
  }

  private static void measure(Bench bench, List<Entrant> both, int copies) throws IOException {
    Settings settings = bench.settings();
    String stored = Markdown.count(copies) + " ended instances";
    Table table =
        bench.report().table("A second, with " + stored + " when aged", Table.Better.NOT_COMPARED);
    Entrant.together(
        both, entrant -> IntStream.range(0, WARM_LOOKS).forEach(entrant.session()::lookAtInbox));
    Set<String> rows = new LinkedHashSet<>();
    for (int round = 0; round < settings.rounds(); round++) {
      bench.vacuum(both);
      for (Entrant entrant : Entrant.inTurn(both, round)) {
        for (int clients : settings.clients()) {
          Turn turn =
              entrant.session().turn(Workload.W1, clients, settings.slice(), Integer.MAX_VALUE);
          String row = Race.row(Workload.W1, clients);
          rows.add(row);
          table.cell(row, entrant.database()).add(turn.perSecond());
        }
        String row = "W6 inbox page and count";
        rows.add(row);
        table.cell(row, entrant.database()).add(looksPerSecond(entrant));
      }
    }
    for (String row : rows) {
      double kept = 100 * table.cell(row, "aged").ratioTo(table.cell(row, "fresh"));
      bench.report().goal(row + ", % of its rate with " + stored, kept, "at least 80", kept >= 80);
    }
  }

  private static double looksPerSecond(Entrant entrant) {
    Samples millis = new Samples();
    for (int look = 0; look < LOOKS_A_ROUND; look++) {
      millis.add(entrant.session().lookAtInbox(look).millis());
    }
    return 1000 / millis.median();
  }
}
