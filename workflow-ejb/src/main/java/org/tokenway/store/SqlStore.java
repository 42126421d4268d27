package org.tokenway.store;

import java.util.ArrayList;
import java.util.List;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.ExecutionReader;
import org.tokenway.kernel.port.ExecutionStore;
import org.tokenway.kernel.port.Housekeeping;
import org.tokenway.kernel.port.IdentityStore;
import org.tokenway.kernel.port.LedgerStore;
import org.tokenway.kernel.port.NoteStore;
import org.tokenway.kernel.port.RequestMemo;
import org.tokenway.kernel.port.StartKeys;
import org.tokenway.kernel.port.Store;
import org.tokenway.kernel.port.Trail;
import org.tokenway.kernel.port.ValueStore;
import org.tokenway.store.row.TrailRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** What one command reads and writes. Its changes to instances are sent together, at a flush. */
final class SqlStore implements Store {
  private final Sql sql;
  private final Entities entities;
  private final RequestMemo memo;
  private final List<Clause> writes = new ArrayList<>();
  private final SqlExecutionStore executions;
  private final SqlDefinitionStore definitions;
  private final SqlValueStore values;
  private final SqlLedgerStore ledger;
  private final SqlTrail trail = new SqlTrail();

  SqlStore(Sql sql, Entities entities, RequestMemo memo) {
    this.memo = memo;
    this.sql = sql;
    this.entities = entities;
    this.executions = new SqlExecutionStore(sql, writes);
    this.definitions = new SqlDefinitionStore(sql);
    this.values = new SqlValueStore(sql);
    this.ledger = new SqlLedgerStore(sql);
  }

  @Override
  public ExecutionStore executions() {
    return executions;
  }

  @Override
  public ExecutionReader unlocked() {
    return new ExecutionRows(sql);
  }

  @Override
  public ValueStore values() {
    return values;
  }

  @Override
  public LedgerStore ledger() {
    return ledger;
  }

  @Override
  public Trail trail() {
    return trail;
  }

  @Override
  public NoteStore notes() {
    return new SqlNoteStore(sql, values);
  }

  @Override
  public StartKeys startKeys() {
    return new SqlStartKeys(sql);
  }

  @Override
  public DefinitionStore definitions() {
    return definitions;
  }

  @Override
  public IdentityStore identities() {
    return new JpaIdentityStore(sql, entities, memo);
  }

  @Override
  public BatchStore batches() {
    return new JpaBatchStore(sql, entities);
  }

  @Override
  public Housekeeping housekeeping() {
    return new SqlHousekeeping(sql);
  }

  @Override
  public void flush() {
    values.flush(writes);
    ledger.flush(writes);
    trail.flush(sql.table(TrailRow.class), writes);
    sql.write(writes);
    writes.clear();
  }
}
