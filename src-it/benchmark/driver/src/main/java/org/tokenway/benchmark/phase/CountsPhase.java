package org.tokenway.benchmark.phase;

import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Entrant;
import org.tokenway.benchmark.driver.Sql;
import org.tokenway.benchmark.report.Table;
import org.tokenway.benchmark.workload.Workload;

/** What an instance asks of PostgreSQL. W4's figures include the polling for jobs and its end. */
public final class CountsPhase implements Phase {
  private static final int INSTANCES = 100;
  private static final String LOG_POSITION = "select pg_current_wal_insert_lsn() - '0/0'";
  private static final String SUM =
      "select sum(%s) from pg_stat_statements join pg_database d on d.oid = dbid where datname = '%s' and query %s";

  @Override
  public void run(Bench bench) throws IOException {
    List<Entrant> entrants = bench.onPostgres();
    Sql sql = bench.postgres().admin();
    Table table = bench.report().table("For each instance", Table.Better.LOWER);
    bench.vacuum(entrants);
    bench.postgres().set("pg_stat_statements.track", "top");
    for (Workload workload : bench.settings().workloads(Workload.values())) {
      for (Entrant entrant : entrants) {
        BiConsumer<String, Double> note =
            (what, sum) ->
                table.cell(workload.title() + ", " + what, entrant.title()).add(sum / INSTANCES);
        sql.execute("select pg_stat_statements_reset()");
        double log = sql.number(LOG_POSITION);
        long trips = bench.wire().trips();
        entrant.session().burst(workload, 1, INSTANCES);
        note.accept("round trips", (double) (bench.wire().trips() - trips));
        note.accept("WAL bytes", sql.number(LOG_POSITION) - log);
        note.accept(
            "statements",
            sql.number(
                SUM.formatted(
                    "calls", entrant.database(), "!~* '^\\s*(begin|commit|rollback|set|show)'")));
        note.accept(
            "rows written",
            sql.number(
                SUM.formatted("rows", entrant.database(), "~* '^\\s*(insert|update|delete)'")));
      }
    }
    bench.postgres().set("pg_stat_statements.track", "none");
  }
}
