package org.tokenway.store;

import jakarta.persistence.EntityManager;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.ExecutionReader;
import org.tokenway.kernel.port.ExecutionStore;
import org.tokenway.kernel.port.Housekeeping;
import org.tokenway.kernel.port.IdentityStore;
import org.tokenway.kernel.port.LedgerStore;
import org.tokenway.kernel.port.NoteStore;
import org.tokenway.kernel.port.StartKeys;
import org.tokenway.kernel.port.Store;
import org.tokenway.kernel.port.Trail;
import org.tokenway.kernel.port.ValueStore;
import org.tokenway.store.sql.Database;
import org.tokenway.store.sql.Sql;

/**
 * One command's entity manager. Rows that were read without a lock may be out of date by the time
 * their root is locked, so they are dropped before anything is read or saved under a lock.
 */
final class JpaStore implements Store {
  private static final int FEW_FLUSHES = 3;

  private final JpaTransactions transactions;
  private final EntityManager entities;
  private final Sql sql;
  private final JpaExecutionStore executions;
  private final JpaValueStore values;
  private final JpaLedgerStore ledger;
  private final JpaTrail trail = new JpaTrail();
  private boolean holdsUnlockedRows;
  private int flushes;

  JpaStore(JpaTransactions transactions, EntityManager entities, Database database) {
    this.transactions = transactions;
    this.entities = entities;
    this.sql = new Sql(entities, database);
    this.executions = new JpaExecutionStore(entities, this::lockedSql);
    this.values = new JpaValueStore(sql);
    this.ledger = new JpaLedgerStore(sql);
  }

  /** Returns the way to read rows whose roots are not locked. */
  Sql unlockedSql() {
    holdsUnlockedRows = true;
    return sql;
  }

  private Sql lockedSql() {
    if (holdsUnlockedRows) {
      forgetRows();
    }
    return sql;
  }

  /** Loses nothing: entities are changed only just before a flush. */
  void forgetRows() {
    entities.clear();
    holdsUnlockedRows = false;
  }

  @Override
  public ExecutionStore executions() {
    return executions;
  }

  @Override
  public ExecutionReader unlocked() {
    lockedSql();
    return new ExecutionRows(entities, this::unlockedSql);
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
    return new JpaNoteStore(sql, values);
  }

  @Override
  public StartKeys startKeys() {
    return new JpaStartKeys(sql);
  }

  @Override
  public DefinitionStore definitions() {
    return new JpaDefinitionStore(this, sql);
  }

  @Override
  public IdentityStore identities() {
    return new JpaIdentityStore(sql);
  }

  @Override
  public BatchStore batches() {
    return new JpaBatchStore(sql);
  }

  @Override
  public Housekeeping housekeeping() {
    return new JpaHousekeeping(sql);
  }

  @Override
  public void flush() {
    values.flush();
    ledger.flush();
    trail.flush(entities);
    entities.flush();
    // Each flush compares every row that is held, so a command that flushes often holds none.
    if (++flushes > FEW_FLUSHES) {
      forgetRows();
    }
  }

  @Override
  public void close() {
    transactions.release(entities);
  }
}
