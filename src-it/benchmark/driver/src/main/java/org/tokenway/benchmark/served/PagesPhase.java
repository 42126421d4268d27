package org.tokenway.benchmark.served;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Sql;
import org.tokenway.benchmark.phase.Phase;
import org.tokenway.benchmark.report.Markdown;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.served.Visits.Kind;
import org.tokenway.benchmark.served.Visits.Visit;
import org.tokenway.benchmark.workload.Check;

/** The pages over HTTP, one request at a time, among 250,000 open tasks. */
public final class PagesPhase implements Phase {
  private static final String DATABASE = "pages";
  private static final int TARGET_MILLIS = 200;
  private static final String STATEMENTS =
      " from pg_stat_statements join pg_database d on d.oid = dbid where datname = '"
          + DATABASE
          + "' and query !~* '^\\s*(begin|commit|rollback|set|show)'";

  @Override
  public void run(Bench bench) throws IOException {
    try (Site site = new Site(bench, DATABASE)) {
      Backlog backlog = new Backlog(bench, site, DATABASE);
      Table table =
          bench
              .report()
              .table(
                  "Pages among %s open tasks".formatted(Markdown.count(Backlog.TASKS)),
                  Table.Better.NOT_COMPARED);
      Visitor inOneGroup = backlog.member(998, IntStream.range(0, 1));
      Visitor inManyGroups = backlog.member(999, IntStream.range(0, 200));
      List<Visit> visits = new ArrayList<>(Visits.ofApprover(inOneGroup, 1));
      visits.addAll(Visits.ofApprover(inManyGroups, 200));
      visits.addAll(Visits.ofOperator(site.administrator()));
      time(bench, site, visits, table);
      count(bench, visits, table);
      compareInboxes(bench, backlog);

      List<Visit> completion = List.of(Visits.completion(inManyGroups));
      time(bench, site, completion, table);
    }
  }

  /** Takes the pages in turn, so that a busy moment does not fall on one of them. */
  private static void time(Bench bench, Site site, List<Visit> visits, Table table) {
    int times = bench.settings().number("pageVisits", 100);
    bench.progress("Warming up");
    visitAll(visits, 0, times / 2);
    site.awaitCompilers();
    bench.progress("Timing");
    List<List<Double>> millis = visitAll(visits, times / 2, times);
    double slowest = 0;
    for (int index = 0; index < visits.size(); index++) {
      Visit visit = visits.get(index);
      List<Double> sorted = millis.get(index).stream().sorted().toList();
      double high = sorted.get((int) Math.ceil(sorted.size() * 0.95) - 1);
      millis.get(index).forEach(table.cell(visit.title(), "Median, ms")::add);
      table.cell(visit.title(), "Percentile 95, ms").add(high);
      slowest = visit.kind() == Kind.WITH_TARGET ? Math.max(slowest, high) : slowest;
    }
    if (slowest > 0) {
      bench
          .report()
          .goal(
              "Slowest inbox or task page, 95th percentile, ms",
              slowest,
              "under " + TARGET_MILLIS,
              slowest < TARGET_MILLIS);
    }
  }

  private static List<List<Double>> visitAll(List<Visit> visits, int first, int times) {
    List<List<Double>> millis =
        visits.stream().<List<Double>>map(visit -> new ArrayList<>()).toList();
    for (int round = 0; round < times; round++) {
      for (int index = 0; index < visits.size(); index++) {
        Visit visit = visits.get(index);
        if (visit.kind() != Kind.OCCASIONAL || round % 10 == 0) {
          millis.get(index).add(visit.page().fetch(first + round).millis());
        }
      }
    }
    return millis;
  }

  private static void count(Bench bench, List<Visit> visits, Table table) throws IOException {
    bench.postgres().set("pg_stat_statements.track", "top");
    List<String> lines = new ArrayList<>();
    for (Visit visit : visits) {
      table.cell(visit.title(), "Statements").add(statements(bench, () -> visit.page().fetch(0)));
      lines.add("\n" + visit.title());
      lines.addAll(
          bench
              .postgres()
              .admin()
              .column(
                  "select format('%s x, %s ms: %s', calls, round(total_exec_time::numeric, 1), query)"
                      + STATEMENTS
                      + " order by total_exec_time desc"));
    }
    Files.write(bench.settings().output().resolve(DATABASE).resolve("statements.txt"), lines);
    bench.postgres().set("pg_stat_statements.track", "none");
  }

  private static void compareInboxes(Bench bench, Backlog backlog) throws IOException {
    bench.postgres().set("pg_stat_statements.track", "top");
    double few = statementsOfInbox(bench, backlog, 2);
    double many = statementsOfInbox(bench, backlog, Backlog.SMALL_GROUPS);
    bench.postgres().set("pg_stat_statements.track", "none");
    bench
        .report()
        .goal(
            "Statements for an inbox of 20 rows",
            many,
            Markdown.number(few) + ", as for 2 rows",
            many <= few);
    Check.same("The inbox's statements grow with its rows", false, many > few);
  }

  /** Each row has its own requester, group and definition. */
  private static double statementsOfInbox(Bench bench, Backlog backlog, int rows)
      throws IOException {
    Visitor user = backlog.member(rows, IntStream.range(Backlog.GROUPS, Backlog.GROUPS + rows));
    Page inbox = user.get("tasks.xhtml").listing(rows, "task");
    for (String name :
        List.of("(Requester 10\\d\\d)", "(Group \\d+)", "hint\">(Order of kind \\d+)")) {
      Check.equal("Different " + name, rows, inbox.find(name).size());
    }
    return statements(bench, () -> user.get("tasks.xhtml").listing(rows, "task"));
  }

  /** Takes the least of three, since a look for due jobs may fall into one. */
  private static double statements(Bench bench, Runnable visit) throws IOException {
    Sql sql = bench.postgres().admin();
    double least = Double.MAX_VALUE;
    for (int attempt = 0; attempt < 3; attempt++) {
      sql.execute("select pg_stat_statements_reset()");
      visit.run();
      least = Math.min(least, sql.number("select sum(calls)" + STATEMENTS));
    }
    return least;
  }
}
