package org.tokenway.store.query;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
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

  @Override
  final long count(Search search) {
    return search
        .sql()
        .number(Clause.format("select count(*) from " + table + " e where {}", condition(search)));
  }

  @Override
  final List<R> page(Search search, int first, int most) {
    var order = new StringJoiner(", ");
    orders.forEach(each -> order.add(each.toString()));
    if (orders.stream().noneMatch(each -> each.columns().equals(key))) {
      // Ids rise with time, so ties go the same way as the last key: newest first stays so.
      order.add(
          new Order(key, !orders.isEmpty() && orders.get(orders.size() - 1).descending())
              .toString());
    }
    Clause limit =
        first == 0 && most == Integer.MAX_VALUE
            ? Clause.of("")
            : Clause.of(" limit ? offset ?", most, first);
    Clause condition = condition(search);
    String rows = "select e.* from " + table + " e where {}";
    // An offset keeps the planner from merging the inner query with the sorting.
    String found =
        search.dialect().mustFilterBeforeSorting(condition)
            ? "select e.* from (" + rows + " offset 0) e"
            : rows;
    Clause select = Clause.format(found + " order by " + order + "{}", condition, limit);

    return results(search.sql().rows(entity, select), search);
  }
}
