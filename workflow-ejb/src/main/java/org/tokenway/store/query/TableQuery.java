package org.tokenway.store.query;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Query;
import org.tokenway.store.sql.Clause;

/** A query with one result for each row, which the database sorts and pages. */
abstract class TableQuery<Q extends Query<Q, R>, R, E> extends FilteredQuery<Q, R> {
  static final List<String> BY_ID = List.of("e.id");
  static final List<String> BY_ROOT = List.of("e.root_id", "e.seq");

  private record Order(List<String> columns, boolean descending) {
    @Override
    public String toString() {
      return columns.stream()
          .map(column -> column + (descending ? " desc nulls first" : " nulls last"))
          .collect(joining(", "));
    }
  }

  private final Class<E> entity;
  private final String table;
  private final List<String> key;
  private final List<Order> orders = new ArrayList<>();
  private @Nullable Function<Search, List<Clause>> alternatives;

  TableQuery(SqlQueries queries, Class<E> entity, String table, List<String> key) {
    super(queries);
    this.entity = entity;
    this.table = table;
    this.key = key;
  }

  abstract R result(E row, Search search);

  List<R> results(List<E> page, Search search) {
    return page.stream().map(row -> result(row, search)).toList();
  }

  final Q orderBy(String column) {
    orders.add(new Order(List.of(column), false));
    return self();
  }

  final Q orderByInstance() {
    orders.add(new Order(List.of("e.root_id", "e.instance_seq"), false));
    return self();
  }

  final Q orderByKey() {
    orders.add(new Order(key, false));
    return self();
  }

  @Override
  final boolean direct(boolean descending) {
    if (!orders.isEmpty()) {
      orders.add(new Order(orders.remove(orders.size() - 1).columns(), descending));
    }
    return !orders.isEmpty();
  }

  /** Keeps the rows that meet one of several conditions, which exclude each other. */
  final Q whereOneOf(Function<Search, List<Clause>> ways) {
    if (alternatives != null) {
      return where(search -> Clause.any(ways.apply(search)));
    }
    alternatives = ways;
    return self();
  }

  /** Each alternative is looked for by itself, so that its own index can count or order it. */
  private List<Clause> parts(Search search) {
    Clause condition = condition(search);
    return alternatives == null
        ? List.of(condition)
        : alternatives.apply(search).stream()
            .map(way -> Clause.all(List.of(condition, way)))
            .toList();
  }

  @Override
  final long count(Search search) {
    List<Clause> counts =
        parts(search).stream()
            .map(part -> Clause.format("(select count(*) from " + table + " e where {})", part))
            .toList();
    return search.sql().number(Clause.format("select {}", Clause.join(" + ", "0", counts)));
  }

  @Override
  final List<R> page(Search search, int first, int most) {
    List<Clause> parts = parts(search);
    int needed = (int) Math.min(Integer.MAX_VALUE, (long) first + most);
    Clause rows =
        parts.size() == 1
            ? rows(parts.get(0), search)
            : Clause.format(
                "select e.* from {} e",
                Clause.join(
                    " union all ",
                    "",
                    parts.stream()
                        .map(part -> Clause.format("({})", sorted(rows(part, search), 0, needed)))
                        .toList()));
    return results(search.sql().rows(entity, sorted(rows, first, most)), search);
  }

  private Clause rows(Clause condition, Search search) {
    String rows = "select e.* from " + table + " e where {}";
    // An offset keeps the planner from merging the inner query with the sorting.
    return Clause.format(
        search.dialect().mustFilterBeforeSorting(condition)
            ? "select e.* from (" + rows + " offset 0) e"
            : rows,
        condition);
  }

  private Clause sorted(Clause rows, int first, int most) {
    var order = new StringJoiner(", ");
    orders.forEach(each -> order.add(each.toString()));
    if (orders.stream().noneMatch(each -> each.columns().equals(key))) {
      // Ids rise with time, so ties go the same way as the last key: newest first stays so.
      order.add(
          new Order(key, !orders.isEmpty() && orders.get(orders.size() - 1).descending())
              .toString());
    }
    // With its limit spelt out, a first page need not be planned anew each time.
    Clause limit =
        first > 0
            ? Clause.of(" limit ? offset ?", most, first)
            : Clause.of(most == Integer.MAX_VALUE ? "" : " limit " + most);
    return Clause.format("{} order by " + order + "{}", rows, limit);
  }
}
