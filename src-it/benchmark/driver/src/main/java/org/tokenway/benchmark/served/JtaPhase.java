package org.tokenway.benchmark.served;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Contender;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.benchmark.phase.Phase;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/**
 * W1 and W3 through the injected engine, under JTA and signed in, in turn with two standalone
 * engines: one whose clients are that same user, and one whose clients name nobody.
 */
public final class JtaPhase implements Phase {
  private static final String DATABASE = "jta";
  private static final String USER = "clerk";
  private static final String PLAIN = "Standalone";
  private static final String AS_USER = "Standalone as a user";
  private static final String SERVED = "JTA as a user";
  private static final int TARGET_PERCENT = 70;

  private interface Clients {
    Turn turn(Workload workload, int clients, Duration time);
  }

  private record Column(String title, String database, Clients clients) {
    Column(String title, Entrant entrant) {
      this(
          title,
          entrant.database(),
          (workload, clients, time) ->
              entrant.session().turn(workload, clients, time, Integer.MAX_VALUE));
    }
  }

  @Override
  public void run(Bench bench) throws IOException {
    Entrant plain = bench.enterOnPostgres(Contender.TOKENWAY, "jta_plain");
    Entrant asUser = bench.enterOnPostgres(Contender.TOKENWAY, "jta_user");
    try (Site site = new Site(bench, DATABASE)) {
      site.administrator().call("workloads", Map.of("user", USER));
      bench.fillInboxes(List.of(plain, asUser));
      site.administrator().call("inbox", Map.of("tasks", bench.settings().openTasks()));
      asUser.session().workAs(USER);
      ServedClients served = new ServedClients(site.signIn(USER));
      List<Column> columns =
          List.of(
              new Column(PLAIN, plain),
              new Column(AS_USER, asUser),
              new Column(SERVED, DATABASE, served::turn));
      warmUp(bench, site, columns);
      race(bench, columns);
      served.verify(site.administrator());
    }
    for (Entrant entrant : List.of(plain, asUser)) {
      entrant.session().verify(0);
      entrant.session().close();
    }
  }

  private static void warmUp(Bench bench, Site site, List<Column> columns) throws IOException {
    bench.progress("Warming up");
    Duration time = Duration.ofMillis(bench.settings().number("warm", 1500));
    for (int pass = 0; pass < 3; pass++) {
      for (Column column : columns) {
        bench.postgres().vacuum(column.database());
        for (Workload workload : workloads(bench.settings())) {
          // The standalone engines share a JVM, so each takes half of its time.
          column
              .clients()
              .turn(workload, 1, time.multipliedBy(column.title().equals(SERVED) ? 2 : 1));
        }
      }
      site.awaitCompilers();
      bench.awaitCompilers();
    }
  }

  private static void race(Bench bench, List<Column> columns) throws IOException {
    Settings settings = bench.settings();
    Table rates = bench.report().table("Instances a second, in Payara", Table.Better.NOT_COMPARED);
    Table cpu =
        bench.report().table("CPU microseconds an instance, Java", Table.Better.NOT_COMPARED);
    for (int round = 0; round < settings.rounds(); round++) {
      bench.progress("Round " + (round + 1));
      for (Column column : columns) {
        bench.postgres().vacuum(column.database());
      }
      for (Workload workload : workloads(settings)) {
        for (int clients : settings.clients()) {
          for (Column column : Entrant.inTurn(columns, round)) {
            Turn turn = column.clients().turn(workload, clients, settings.slice());
            rates.cell(row(workload, clients), column.title()).add(turn.perSecond());
            cpu.cell(row(workload, clients), column.title())
                .add(turn.cpuNanos() / 1e3 / turn.instances());
          }
        }
      }
    }
    for (Workload workload : workloads(settings)) {
      for (int clients : settings.clients()) {
        String row = row(workload, clients);
        double percent = 100 * rates.cell(row, SERVED).ratioTo(rates.cell(row, AS_USER));
        rates
            .cell(row, "JTA in % of plain standalone")
            .add(100 * rates.cell(row, SERVED).ratioTo(rates.cell(row, PLAIN)));
        bench
            .report()
            .goal(
                row + ": JTA in % of standalone, both as a user",
                percent,
                "at least " + TARGET_PERCENT,
                percent >= TARGET_PERCENT);
      }
    }
  }

  private static List<Workload> workloads(Settings settings) {
    return settings.workloads(Workload.W1, Workload.W3);
  }

  private static String row(Workload workload, int clients) {
    return workload.title() + (clients == 1 ? ", 1 client" : ", " + clients + " clients");
  }
}
