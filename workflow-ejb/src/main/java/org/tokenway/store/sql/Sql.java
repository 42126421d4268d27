package org.tokenway.store.sql;

import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import java.util.List;
import java.util.Optional;
import org.tokenway.kernel.Texts;

/** Runs native queries and statements on one entity manager. */
public final class Sql {
  private final EntityManager entities;
  private final Database database;

  public Sql(EntityManager entities, Database database) {
    this.entities = entities;
    this.database = database;
  }

  public EntityManager entities() {
    return entities;
  }

  public Dialect dialect() {
    return database.dialect();
  }

  public <R> List<R> rows(Class<R> entity, Clause select) {
    return results(
        entity, bind(entities.createNativeQuery(database.qualify(select.text()), entity), select));
  }

  public <R> Optional<R> row(Class<R> entity, Clause select) {
    return rows(entity, select).stream().findFirst();
  }

  /** Selects one column or, as {@code Object[]}, several. */
  public <T> List<T> scalars(Class<T> type, Clause select) {
    return results(type, plain(select));
  }

  public long number(Clause select) {
    return scalars(Number.class, select).get(0).longValue();
  }

  public boolean exists(Clause tableAndCondition) {
    return !scalars(Object.class, Clause.format("select 1 from {} limit 1", tableAndCondition))
        .isEmpty();
  }

  public void execute(String statement, Object... values) {
    plain(Clause.of(statement, values)).executeUpdate();
  }

  /** Locks and loads a row, given as a table and its where clause, unless another has its lock. */
  public <R> Optional<R> tryLock(Class<R> entity, Clause row) {
    return row(entity, Clause.format("select * from {} for update skip locked", row));
  }

  /** Locks and loads a row. One statement does it, unless there is something to wait for. */
  public <R> Optional<R> lock(Class<R> entity, Clause row) {
    return tryLock(entity, row)
        .or(
            () -> {
              awaitLock(row);
              return tryLock(entity, row);
            });
  }

  /** Takes one of the engine-wide locks in {@code tw_lock}. */
  public void lock(String name) {
    awaitLock(Clause.of("tw_lock where name = ?", name));
  }

  /** Adds an idempotency key unless it is there, and waits for whoever is adding the same. */
  public void insertStartKey(String digest, String rootId) {
    database.dialect().insertStartKey(this, digest, rootId, database.lockTimeout());
  }

  private void awaitLock(Clause row) {
    database.dialect().awaitLock(this, row, database.lockTimeout());
  }

  private Query plain(Clause clause) {
    return bind(entities.createNativeQuery(database.qualify(clause.text())), clause);
  }

  private static Query bind(Query query, Clause clause) {
    int position = 0;
    for (Object value : clause.values()) {
      query.setParameter(
          ++position,
          value instanceof String text ? Texts.text("The text to search for", text) : value);
    }
    return query;
  }

  private static <T> List<T> results(Class<T> type, Query query) {
    List<?> found = query.getResultList();
    return found.stream().map(type::cast).toList();
  }
}
