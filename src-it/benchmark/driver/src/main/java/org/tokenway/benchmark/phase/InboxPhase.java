package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.report.Markdown;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Inbox;

/** W6: a group's newest tasks, and their number. */
public final class InboxPhase implements Phase {
  private static final int WARM_UP = 10;

  @Override
  public void run(Bench bench) throws IOException {
    List<Entrant> entrants = bench.onPostgres();
    String title =
        "Milliseconds, W6 inbox among %s tasks"
            .formatted(Markdown.count(bench.settings().openTasks()));
    Table table = bench.report().table(title, Table.Better.LOWER);
    table.target("Page and count", 5);
    bench.vacuum(entrants);
    for (int round = 0; round < WARM_UP + 5 * bench.settings().rounds(); round++) {
      for (Entrant entrant : Entrant.inTurn(entrants, round - WARM_UP)) {
        Inbox.Look look = entrant.session().lookAtInbox(round);
        if (round >= WARM_UP) {
          table.cell("Page", entrant.title()).add(look.pageMillis());
          table.cell("Count", entrant.title()).add(look.countMillis());
          table.cell("Page and count", entrant.title()).add(look.millis());
        }
      }
    }
  }
}
