package org.tokenway.store;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.port.ExecutionReader;
import org.tokenway.store.row.ElementRow;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.RowKey;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Loads executions from their three tables. */
class ExecutionRows implements ExecutionReader {
  private final Supplier<Sql> sql;
  final Rows<InstanceRow> instances;
  final Rows<TaskRow> tasks;
  final Rows<ElementRow> elements;

  ExecutionRows(EntityManager entities, Supplier<Sql> sql) {
    this.sql = sql;
    this.instances = new Rows<>(entities, InstanceRow.class, InstanceRow::new);
    this.tasks = new Rows<>(entities, TaskRow.class, TaskRow::new);
    this.elements = new Rows<>(entities, ElementRow.class, ElementRow::new);
  }

  final Sql sql() {
    return sql.get();
  }

  @Override
  public final @Nullable ExecutionState instance(ExecutionId id) {
    return byId(instances, id);
  }

  @Override
  public final @Nullable ExecutionState task(ExecutionId id) {
    return byId(tasks, id);
  }

  @Override
  public final @Nullable ExecutionState element(ExecutionId id) {
    return byId(elements, id);
  }

  @Override
  public final List<ExecutionState> children(ExecutionId scope, long first, long last) {
    var children = new ArrayList<>(guards(scope, first, last));
    children.addAll(inside(tasks, "tw_task where end_time is null and", scope, first, last));
    children.addAll(
        inside(instances, "tw_instance where end_time is null and", scope, first, last));
    return children;
  }

  @Override
  public final List<ExecutionState> guards(ExecutionId host, long first, long last) {
    return inside(elements, "tw_element where", host, first, last);
  }

  private <R extends ExecutionRow> List<ExecutionState> inside(
      Rows<R> rows, String from, ExecutionId scope, long first, long last) {
    Clause select =
        Clause.of(
            "select * from " + from + " root_id = ? and seq between ? and ? and parent_seq = ?",
            scope.root(),
            first,
            last,
            scope.number());
    return sql().rows(rows.type(), select).stream().map(row -> stateOf(rows, row)).toList();
  }

  private <R extends ExecutionRow> @Nullable ExecutionState byId(Rows<R> rows, ExecutionId id) {
    R row = sql().entities().find(rows.type(), new RowKey(id));
    return row == null || !row.isLive() ? null : stateOf(rows, row);
  }

  static <R extends ExecutionRow> ExecutionState stateOf(Rows<R> rows, R row) {
    rows.noteStored(row);
    return row.toState();
  }
}
