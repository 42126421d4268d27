package org.tokenway.store.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Query;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.store.row.RootedRow;
import org.tokenway.store.sql.Clause;

/**
 * A query whose results are packed inside rows. SQL narrows the rows, which are then read a few at
 * a time; only the results that can still be on the page are kept.
 */
abstract class UnpackingQuery<Q extends Query<Q, R>, R, V extends R, E extends RootedRow>
    extends FilteredQuery<Q, R> {
  private static final int ROWS_AT_ONCE = 200;

  /** Turns rows, which come in the order of their ids, into results. */
  interface Unpacker<E, V> {
    void unpack(E row, Consumer<V> results);

    default void finish(Consumer<V> results) {}
  }

  private record Order<V>(Comparator<V> ascending, boolean descending) {}

  private Class<? extends E> entity;
  private String table;
  private final Comparator<V> natural;
  private final List<Order<V>> orders = new ArrayList<>();
  private Predicate<V> wanted = result -> true;

  UnpackingQuery(
      SqlQueries queries, Class<? extends E> entity, String table, Comparator<V> natural) {
    super(queries);
    this.entity = entity;
    this.table = table;
    this.natural = natural;
  }

  abstract Unpacker<E, V> unpacker();

  /** Reads another table, whose rows pack the same kind of result. */
  final void from(Class<? extends E> otherEntity, String otherTable) {
    entity = otherEntity;
    table = otherTable;
  }

  /** Finishes a result that is on the page. */
  R complete(V result, Search search) {
    return result;
  }

  final Q keep(Predicate<V> test) {
    wanted = wanted.and(test);
    return self();
  }

  final Q keep(Function<V, @Nullable Object> property, Object value) {
    Object sought = required(value);
    return keep(result -> sought.equals(property.apply(result)));
  }

  final <K extends Comparable<K>> Q orderBy(Function<V, @Nullable K> key) {
    orders.add(
        new Order<>(
            Comparator.comparing(key, Comparator.nullsLast(Comparator.naturalOrder())), false));
    return self();
  }

  @Override
  final boolean direct(boolean descending) {
    if (!orders.isEmpty()) {
      orders.add(new Order<>(orders.remove(orders.size() - 1).ascending(), descending));
    }
    return !orders.isEmpty();
  }

  @Override
  final Clause visible(Search search) {
    return involving(search, search.user());
  }

  @Override
  final long count(Search search) {
    var count = new AtomicLong();
    scan(search, result -> count.incrementAndGet(), () -> false);
    return count.get();
  }

  @Override
  final List<R> page(Search search, int first, int most) {
    Comparator<V> order = order();
    long kept = (long) first + most;
    var best = new PriorityQueue<V>(order.reversed());
    Consumer<V> offer =
        result -> {
          best.add(result);
          if (best.size() > kept) {
            best.remove();
          }
        };
    scan(search, offer, () -> orders.isEmpty() && best.size() == kept);
    return best.stream().sorted(order).skip(first).map(result -> complete(result, search)).toList();
  }

  private Comparator<V> order() {
    Comparator<V> order = Comparator.comparingInt(unused -> 0);
    boolean descending = false;
    for (Order<V> each : orders) {
      descending = each.descending();
      order = order.thenComparing(descending ? each.ascending().reversed() : each.ascending());
    }
    return order.thenComparing(descending ? natural.reversed() : natural);
  }

  /** Reads on until all is read, or a root is finished and {@code enough} says so. */
  private void scan(Search search, Consumer<V> results, BooleanSupplier enough) {
    Consumer<V> filtered =
        result -> {
          if (wanted.test(result)) {
            results.accept(result);
          }
        };
    Clause condition = condition(search);
    Unpacker<E, V> unpacker = unpacker();
    ExecutionId last = new ExecutionId("", -1);
    List<? extends E> rows;
    do {
      Clause after =
          hasKnownRoot()
              ? Clause.of("e.seq > ?", last.number())
              : Clause.of(
                  "e.root_id >= ? and (e.root_id > ? or e.seq > ?)",
                  last.root(),
                  last.root(),
                  last.number());
      rows =
          search
              .sql()
              .rows(
                  entity,
                  Clause.format(
                      "select e.* from "
                          + table
                          + " e where {} and {} order by e.root_id, e.seq limit "
                          + ROWS_AT_ONCE,
                      condition,
                      after));
      for (E row : rows) {
        if (!row.id().root().equals(last.root())) {
          unpacker.finish(filtered);
          if (enough.getAsBoolean()) {
            return;
          }
        }
        unpacker.unpack(row, filtered);
        last = row.id();
      }
    } while (rows.size() == ROWS_AT_ONCE);
    unpacker.finish(filtered);
  }
}
