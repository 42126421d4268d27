package org.tokenway.benchmark.served;

import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Sql;
import org.tokenway.benchmark.workload.Check;

/**
 * The open tasks behind the pages: an order for each of 1,000 groups, started through the API and
 * copied in SQL. A tenth are offered to a second group. Twenty more groups have one order each.
 */
final class Backlog {
  static final int GROUPS = 1000;
  static final int SMALL_GROUPS = 20;

  /** Of each of the first 1,000 orders, the original included. */
  static final int COPIES = 250;

  static final int TASKS = GROUPS * COPIES + SMALL_GROUPS;

  /** An id ends in the ten digits of the node that made it. Each copy gets another node's. */
  private static final String NEW_ID =
      "root_id = left(root_id, -10) || '1' || lpad(n::text, 9, '0')";

  private final Site site;

  Backlog(Bench bench, Site site, String database) throws IOException {
    this.site = site;
    bench.progress("Opening " + TASKS + " tasks");
    Sql sql = bench.postgres().in(database);
    site.administrator().call("order-models", Map.of());
    IntStream.range(0, GROUPS).forEach(this::order);
    copy(sql, "tw_instance", "start_time = start_time - n * 100000");
    copy(sql, "tw_trail", "start_time = start_time - n * 100000");
    copy(sql, "tw_task", "create_time = create_time - n * 100000, priority = 40 + n % 20");
    IntStream.range(GROUPS, GROUPS + SMALL_GROUPS).forEach(this::order);
    sql.execute("vacuum analyze");
    Check.equal(
        "Open tasks",
        TASKS,
        (long) sql.number("select count(*) from tw_task where end_time is null"));
  }

  /** Returns how many of the copies of some orders are offered to the first so many groups. */
  static long tasksOf(int groups, IntStream orders) {
    return COPIES * orders.filter(order -> order < groups || secondGroup(order) < groups).count();
  }

  /** Signs the requester of an order in, as a member of some groups. */
  Visitor member(int order, IntStream groups) {
    String user = "user" + order;
    groups.forEach(
        group ->
            site.administrator().call("member", Map.of("user", user, "group", "group" + group)));
    return site.signIn(user);
  }

  /** Returns the order's own group if it has no other. */
  private static int secondGroup(int order) {
    return order < GROUPS && order % 10 == 3 ? (order + GROUPS / 2) % GROUPS : order;
  }

  private void order(int number) {
    site.administrator()
        .call("order", Map.of("number", number, "secondGroup", "group" + secondGroup(number)));
  }

  private void copy(Sql sql, String table, String changes) {
    sql.execute(
        "create temp table copies as select t.*, n from generate_series(%d::bigint, 1, -1) n, %s t order by n desc"
            .formatted(COPIES - 1, table),
        "update copies set " + NEW_ID + ", " + changes,
        "alter table copies drop n",
        "insert into " + table + " select * from copies");
  }
}
