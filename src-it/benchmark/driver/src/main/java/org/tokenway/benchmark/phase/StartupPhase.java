package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.List;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Contender;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.worker.FirstProcess;

/** What a unit test pays: a new JVM builds an engine in memory, and runs a first process. */
public final class StartupPhase implements Phase {
  private static final String ROW = "A new JVM, an engine in memory and a first process";

  @Override
  public void run(Bench bench) throws IOException {
    Settings settings = bench.settings();
    Table table = bench.report().table("Milliseconds, start-up", Table.Better.LOWER);
    table.target(ROW, 2);
    for (int round = 0; round < settings.rounds(); round++) {
      for (Contender contender : Entrant.inTurn(settings.contenders(), round)) {
        ProcessBuilder jvm = contender.jvm(settings, List.of(), FirstProcess.class);
        long start = System.nanoTime();
        if (jvm.start().onExit().join().exitValue() != 0) {
          throw new IllegalStateException(
              contender.title() + " failed. See " + jvm.redirectOutput().file());
        }
        table.cell(ROW, contender.title()).add((System.nanoTime() - start) / 1e6);
      }
    }
  }
}
