package org.tokenway.store.query;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.port.Overview;
import org.tokenway.store.row.ElementRow;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Finds and counts what waits. */
record SqlOverview(SqlQueries queries) implements Overview {
  private static final String CROWDS =
      """
      select node_id, count(*), 0, avg(create_time), min(create_time)
        from tw_task where definition_id = ? and end_time is null group by node_id
      union all
      select node_id, count(*), count(case when due_time is not null and retries = 0 then 1 end),
          avg(wait_time), min(wait_time)
        from tw_element where definition_id = ? and seq > 0 and wait_time is not null group by node_id
      union all
      select e.node_id, count(*), 0, avg(i.start_time), min(i.start_time)
        from tw_element e join tw_instance i on i.root_id = e.root_id and i.parent_seq = e.seq
        where e.definition_id = ? and e.wait_time is null and e.due_time is null
          and i.seq > 0 and i.end_time is null group by e.node_id
      """;

  @Override
  public List<Waiting> waiting(ExecutionId instance, int most) {
    return queries.run(this, search -> waiting(search.sql(), Families.of(search, instance), most));
  }

  private static List<Waiting> waiting(Sql sql, Clause family, int most) {
    var found = new ArrayList<Waiting>();
    sql
        .rows(TaskRow.class, oldest("tw_task", "e.end_time is null", "create_time", family, most))
        .stream()
        .map(TaskRow::toState)
        .forEach(state -> found.add(new Waiting(state, requireNonNull(state.task).createTime)));
    sql.rows(
            ElementRow.class,
            oldest("tw_element", "e.wait_time is not null", "wait_time", family, most))
        .forEach(row -> found.add(new Waiting(row.toState(), row.waitTime())));
    found.sort(
        Comparator.comparing((Waiting each) -> requireNonNull(each.since()))
            .thenComparing(each -> each.state().id));
    if (found.size() >= most) {
      return found.subList(0, most);
    }
    // Every scope has one of those few below it, so there are few scopes too.
    String rest = "select e.* from %s e where e.%s is null and {} order by e.seq";
    Stream.concat(
            sql
                .rows(
                    InstanceRow.class,
                    Clause.format(rest.formatted("tw_instance", "end_time"), family))
                .stream(),
            sql
                .rows(
                    ElementRow.class,
                    Clause.format(rest.formatted("tw_element", "wait_time"), family))
                .stream())
        .forEach(row -> found.add(new Waiting(row.toState(), null)));
    return found;
  }

  /** The sum keeps a database from walking an index of all instances' rows in that order. */
  private static Clause oldest(String table, String waits, String since, Clause family, int most) {
    return Clause.format(
        "select e.* from "
            + table
            + " e where "
            + waits
            + " and {} order by e."
            + since
            + " + 0, e.seq limit "
            + most,
        family);
  }

  @Override
  public Map<String, Long> runningInstances(Collection<String> definitionIds) {
    List<String> ids = FilteredQuery.requiredEach(definitionIds);
    var counts = new LinkedHashMap<String, Long>();
    ids.forEach(id -> counts.put(id, 0L));
    Clause select =
        Clause.format(
            "select definition_id, count(*) from tw_instance where end_time is null and {}"
                + " and node_id in (select process_key from tw_definition where {}) group by definition_id",
            Clause.in("definition_id", ids),
            Clause.in("id", ids));
    queries
        .run(this, search -> search.sql().scalars(Object[].class, select))
        .forEach(row -> counts.put((String) row[0], number(row[1])));
    return Collections.unmodifiableMap(counts);
  }

  @Override
  public List<Crowd> crowds(String definitionId) {
    Clause select = Clause.of(CROWDS, definitionId, definitionId, definitionId);
    return queries.run(this, search -> search.sql().scalars(Object[].class, select)).stream()
        .map(
            row ->
                new Crowd(
                    (String) row[0],
                    number(row[1]),
                    number(row[2]),
                    number(row[3]),
                    number(row[4])))
        .toList();
  }

  private static long number(Object column) {
    return ((Number) column).longValue();
  }
}
