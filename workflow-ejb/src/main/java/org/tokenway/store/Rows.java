package org.tokenway.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;
import org.tokenway.store.sql.Table;

/** The rows of one table that a command has read under its lock, or added. */
final class Rows<R extends ExecutionRow> {
  private final Class<R> type;
  private final Table<R> table;
  private final Supplier<R> blank;
  private final Map<ExecutionId, R> stored = new HashMap<>();

  Rows(Sql sql, Class<R> type, Supplier<R> blank) {
    this.type = type;
    this.table = sql.table(type);
    this.blank = blank;
  }

  Class<R> type() {
    return type;
  }

  Clause select(ExecutionId id) {
    return table.select(id);
  }

  ExecutionState stateOf(R row) {
    stored.put(row.id(), row);
    return row.toState();
  }

  void save(Execution execution, List<Clause> writes) {
    R row = stored.get(execution.id());
    if (row == null) {
      row = blank.get();
      row.copyFrom(execution);
      stored.put(execution.id(), row);
      writes.add(table.insert(row));
    } else {
      List<Object> before = table.valuesOf(row);
      row.copyFrom(execution);
      table.update(before, row, execution.id()).ifPresent(writes::add);
    }
  }

  void delete(ExecutionId id, List<Clause> writes) {
    if (stored.remove(id) != null) {
      writes.add(table.delete(id));
    }
  }
}
