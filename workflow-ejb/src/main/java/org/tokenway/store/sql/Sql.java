package org.tokenway.store.sql;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.tokenway.kernel.Texts;

/** Runs SQL on an engine's tables, in the thread's transaction. Thread-safe. */
public final class Sql {
  /** Each mix of statements is prepared by itself, so there must not be many mixes. */
  private static final int MOST_IN_ONE_TRIP = 10;

  private static final int MOST_IN_A_BATCH = 1_000;

  private final Connections connections;
  private final Database database;
  private final Map<Class<?>, Table<?>> tables = new ConcurrentHashMap<>();

  private interface Work<F, T> {
    T on(F given) throws SQLException;
  }

  /** A row that was locked, and the rows that were read once it was. */
  public record Locked<L, R>(L row, List<R> others) {}

  public Sql(Connections connections, Database database) {
    this.connections = connections;
    this.database = database;
  }

  public Dialect dialect() {
    return database.dialect();
  }

  @SuppressWarnings("unchecked") // Each is kept under its own class.
  public <R> Table<R> table(Class<R> type) {
    return (Table<R>) tables.computeIfAbsent(type, Table::new);
  }

  /** Runs a select whose list of columns is a star. */
  public <R> List<R> rows(Class<R> type, Clause select) {
    Table<R> table = table(type);
    return query(table.withColumns(select), table::read);
  }

  public <R> Optional<R> row(Class<R> type, Clause select) {
    List<R> found = rows(type, select);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  /** Selects one column or, as {@code Object[]}, several. */
  public <T> List<T> scalars(Class<T> type, Clause select) {
    return query(
        select,
        result -> type.cast(type == Object[].class ? allColumns(result) : result.getObject(1)));
  }

  private static Object[] allColumns(ResultSet result) throws SQLException {
    var values = new Object[result.getMetaData().getColumnCount()];
    for (int index = 0; index < values.length; index++) {
      values[index] = result.getObject(index + 1);
    }
    return values;
  }

  public long number(Clause select) {
    return scalars(Number.class, select).get(0).longValue();
  }

  public boolean exists(Clause tableAndCondition) {
    return !scalars(Object.class, Clause.format("select 1 from {} limit 1", tableAndCondition))
        .isEmpty();
  }

  public void execute(String statement, Object... values) {
    write(List.of(checked(Clause.of(statement, values))));
  }

  public <R> void insert(Class<R> type, R row) {
    write(List.of(table(type).insert(row)));
  }

  /** Sends statements that do not depend on each other, in as few round trips as may be. */
  public void write(List<Clause> statements) {
    if (statements.size() > 1
        && statements.size() <= MOST_IN_ONE_TRIP
        && dialect().takesSeveralStatements()) {
      prepared(together(statements), PreparedStatement::execute);
      return;
    }
    var byText = new LinkedHashMap<String, List<Clause>>();
    statements.forEach(
        each -> byText.computeIfAbsent(each.text(), none -> new ArrayList<>()).add(each));
    byText
        .values()
        .forEach(
            alike ->
                prepared(
                    alike.get(0),
                    first -> alike.size() == 1 ? first.execute() : executeAll(first, alike)));
  }

  private static boolean executeAll(PreparedStatement statement, List<Clause> alike)
      throws SQLException {
    int added = 0;
    for (Clause each : alike) {
      bind(statement, each);
      statement.addBatch();
      if (++added % MOST_IN_A_BATCH == 0 || added == alike.size()) {
        statement.executeBatch();
      }
    }
    return true;
  }

  /** Locks and loads a row, given as a table and its where clause, unless another has its lock. */
  public <L> Optional<L> tryLock(Class<L> type, Clause row) {
    return row(type, locking(row));
  }

  /** Does the same, and then runs a select, in the same round trip where the database can. */
  public <L, R> Optional<Locked<L, R>> tryLockAndRead(
      Class<L> type, Clause row, Class<R> otherType, Clause select) {
    if (!dialect().takesSeveralStatements()) {
      return tryLock(type, row).map(locked -> new Locked<>(locked, rows(otherType, select)));
    }
    Table<L> table = table(type);
    Table<R> other = table(otherType);
    return prepared(
        checked(together(List.of(table.withColumns(locking(row)), other.withColumns(select)))),
        statement -> {
          statement.execute();
          List<L> locked = all(statement.getResultSet(), table::read);
          statement.getMoreResults();
          return locked.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new Locked<>(locked.get(0), all(statement.getResultSet(), other::read)));
        });
  }

  private static Clause locking(Clause row) {
    return Clause.format("select * from {} for update skip locked", row);
  }

  /** Locks and loads a row. One statement does it, unless there is something to wait for. */
  public <L> Optional<L> lock(Class<L> type, Clause row) {
    return tryLock(type, row)
        .or(
            () -> {
              awaitLock(row);
              return tryLock(type, row);
            });
  }

  /** Takes one of the engine-wide locks in {@code tw_lock}. */
  public void lock(String name) {
    Clause row = Clause.of("tw_lock where name = ?", name);
    if (scalars(String.class, locking(row)).isEmpty()) {
      awaitLock(row);
    }
  }

  /** Waits for the lock of a row, given as a table and its where clause, and takes it. */
  public void awaitLock(Clause row) {
    dialect().awaitLock(this, row, database.lockTimeout());
  }

  /** Adds an idempotency key unless it is there, and waits for whoever is adding the same. */
  public void insertStartKey(String digest, String rootId) {
    dialect().insertStartKey(this, digest, rootId, database.lockTimeout());
  }

  private <T> List<T> query(Clause select, Work<ResultSet, T> read) {
    return prepared(checked(select), statement -> all(statement.executeQuery(), read));
  }

  private static <T> List<T> all(ResultSet result, Work<ResultSet, T> read) throws SQLException {
    try (result) {
      var all = new ArrayList<T>();
      while (result.next()) {
        all.add(read.on(result));
      }
      return all;
    }
  }

  private static Clause together(List<Clause> statements) {
    var text = new StringJoiner(";");
    var values = new ArrayList<>();
    for (Clause each : statements) {
      text.add(each.text());
      values.addAll(each.values());
    }
    return new Clause(text.toString(), values);
  }

  private static Clause checked(Clause clause) {
    for (Object value : clause.values()) {
      if (value instanceof String text) {
        Texts.text("The text to search for", text);
      }
    }
    return clause;
  }

  private <T> T prepared(Clause clause, Work<PreparedStatement, T> work) {
    try (Connections.Loan loan = connections.lend();
        PreparedStatement statement =
            loan.connection().prepareStatement(database.qualify(clause.text()))) {
      bind(statement, clause);
      return work.on(statement);
    } catch (SQLException failure) {
      throw database.failure(failure);
    }
  }

  private static void bind(PreparedStatement statement, Clause clause) throws SQLException {
    int position = 0;
    for (Object value : clause.values()) {
      if (value instanceof Table.Null none) {
        statement.setNull(++position, none.type());
      } else {
        statement.setObject(++position, value);
      }
    }
  }
}
