package org.tokenway.store;

import jakarta.persistence.EntityManager;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.row.RowKey;

/** The rows of one table that a command has read under its lock, or added. */
final class Rows<R extends ExecutionRow> {
  private final EntityManager entities;
  private final Class<R> type;
  private final Supplier<R> blank;
  private final Set<ExecutionId> stored = new HashSet<>();

  Rows(EntityManager entities, Class<R> type, Supplier<R> blank) {
    this.entities = entities;
    this.type = type;
    this.blank = blank;
  }

  Class<R> type() {
    return type;
  }

  void noteStored(R row) {
    stored.add(row.id());
  }

  void save(Execution execution) {
    if (stored.add(execution.id())) {
      R row = blank.get();
      row.copyFrom(execution);
      entities.persist(row);
    } else {
      managed(execution.id()).copyFrom(execution);
    }
  }

  void delete(ExecutionId id) {
    if (stored.remove(id)) {
      entities.remove(managed(id));
    }
  }

  /** Costs no statement, unless a query has cleared the entity manager since the row was read. */
  private R managed(ExecutionId id) {
    return entities.find(type, new RowKey(id));
  }
}
