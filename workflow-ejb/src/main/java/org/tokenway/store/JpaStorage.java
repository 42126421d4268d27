package org.tokenway.store;

import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceException;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.tokenway.api.DatabaseException;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.port.Queries;
import org.tokenway.kernel.port.Storage;
import org.tokenway.kernel.port.Store;
import org.tokenway.kernel.port.Transactions;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.query.SqlQueries;
import org.tokenway.store.sql.Database;
import org.tokenway.store.sql.Dialect;

/** An engine's database, reached through Jakarta Persistence. */
public final class JpaStorage implements Storage {
  private final Database database;
  private final JpaTransactions transactions;
  private final ValueCodec codec;
  private final EntityManagerFactory factory;

  /**
   * Prepares the schema and opens the storage. To be called outside any transaction.
   *
   * @param upgrade false to verify the schema only
   */
  public JpaStorage(
      DataSource dataSource,
      Database database,
      boolean upgrade,
      JpaTransactions transactions,
      ValueCodec codec) {
    Schema.prepare(dataSource, database, upgrade);
    this.database = database;
    this.transactions = transactions;
    this.codec = codec;
    this.factory = new PersistenceUnit(dataSource, transactions.type()).open(database);
  }

  @Override
  public Transactions transactions() {
    return transactions;
  }

  @Override
  public Store open() {
    return new JpaStore(transactions, transactions.acquire(factory), database);
  }

  @Override
  public Queries queries(CommandExecutor commands) {
    return new SqlQueries(commands, codec, store -> ((JpaStore) store).unlockedSql());
  }

  @Override
  public RuntimeException translate(RuntimeException failure) {
    if (!(failure instanceof PersistenceException)) {
      return failure;
    }
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException error) {
        return database.dialect().isLockFailure(error)
            ? Dialect.lockFailure(database.lockTimeout(), error)

            // Not the provider's exception, whose message shows the values of variables.
            : new DatabaseException("The database failed: " + error.getMessage(), error);
      }
    }
    return failure;
  }

  @Override
  public void close() {
    factory.close();
  }
}
