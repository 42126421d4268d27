package org.tokenway.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.port.ExecutionReader;
import org.tokenway.store.row.ElementRow;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Loads executions from their three tables. */
class ExecutionRows implements ExecutionReader {
  final Sql sql;
  final Rows<InstanceRow> instances;
  final Rows<TaskRow> tasks;
  final Rows<ElementRow> elements;

  ExecutionRows(Sql sql) {
    this.sql = sql;
    this.instances = new Rows<>(sql, InstanceRow.class, InstanceRow::new);
    this.tasks = new Rows<>(sql, TaskRow.class, TaskRow::new);
    this.elements = new Rows<>(sql, ElementRow.class, ElementRow::new);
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
    return sql.rows(rows.type(), select).stream().map(rows::stateOf).toList();
  }

  private <R extends ExecutionRow> @Nullable ExecutionState byId(Rows<R> rows, ExecutionId id) {
    return sql.row(rows.type(), rows.select(id))
        .filter(ExecutionRow::isLive)
        .map(rows::stateOf)
        .orElse(null);
  }
}
