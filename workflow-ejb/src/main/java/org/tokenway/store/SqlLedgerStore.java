package org.tokenway.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.LedgerEntry;
import org.tokenway.kernel.port.LedgerStore;
import org.tokenway.store.row.LedgerRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps ledger entries. One that is added and taken in the same command gets no row. */
final class SqlLedgerStore implements LedgerStore {
  private final Sql sql;
  private final Map<ExecutionId, LedgerEntry> pending = new LinkedHashMap<>();

  SqlLedgerStore(Sql sql) {
    this.sql = sql;
  }

  @Override
  public void add(LedgerEntry entry) {
    pending.put(entry.id(), entry);
  }

  @Override
  public List<LedgerEntry> entries(ExecutionId scope) {
    Clause select =
        Clause.of(
            "select * from tw_ledger where root_id = ? and scope_seq = ?",
            scope.root(),
            scope.number());
    return sql.rows(LedgerRow.class, select).stream().map(LedgerRow::toEntry).toList();
  }

  @Override
  public void remove(ExecutionId entry) {
    if (pending.remove(entry) == null) {
      sql.execute(
          "delete from tw_ledger where root_id = ? and seq = ?", entry.root(), entry.number());
    }
  }

  @Override
  public void removeAll(String rootId) {
    pending.keySet().removeIf(id -> id.root().equals(rootId));
    sql.execute("delete from tw_ledger where root_id = ?", rootId);
  }

  @Override
  public void rename(LedgerEntry entry) {
    if (pending.replace(entry.id(), entry) == null) {
      sql.execute(
          "update tw_ledger set node_id = ? where root_id = ? and seq = ?",
          entry.nodeId(),
          entry.id().root(),
          entry.id().number());
    }
  }

  void flush(List<Clause> writes) {
    pending
        .values()
        .forEach(entry -> writes.add(sql.table(LedgerRow.class).insert(LedgerRow.of(entry))));
    pending.clear();
  }
}
