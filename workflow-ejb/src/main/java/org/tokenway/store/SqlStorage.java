package org.tokenway.store;

import jakarta.persistence.PersistenceException;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.port.Queries;
import org.tokenway.kernel.port.RequestMemo;
import org.tokenway.kernel.port.Storage;
import org.tokenway.kernel.port.Store;
import org.tokenway.kernel.port.Transactions;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.query.SqlQueries;
import org.tokenway.store.sql.Connections;
import org.tokenway.store.sql.Database;
import org.tokenway.store.sql.Sql;

/** An engine's database. */
public final class SqlStorage implements Storage {
  private final Database database;
  private final SqlTransactions transactions;
  private final ValueCodec codec;
  private final Sql sql;
  private final Entities entities;

  /** Prepares the schema and opens the storage. To be called outside any transaction. */
  public SqlStorage(
      DataSource dataSource,
      Database database,
      SchemaPolicy schema,
      SqlTransactions transactions,
      ValueCodec codec) {
    if (schema == SchemaPolicy.CREATE) {
      SchemaScripts.runAll(dataSource, database.dialect());
    } else {
      Schema.prepare(dataSource, database, schema == SchemaPolicy.UPGRADE);
    }
    this.database = database;
    this.transactions = transactions;
    this.codec = codec;
    Connections connections = () -> transactions.lend(dataSource);
    this.sql = new Sql(connections, database);
    this.entities = new Entities(connections, database);
    if (transactions instanceof JtaTransactions) {
      // In a server, a provider must not be found through the class loader of whoever calls first.
      entities.start();
    }
  }

  @Override
  public Transactions transactions() {
    return transactions;
  }

  @Override
  public Store open(RequestMemo memo) {
    return new SqlStore(sql, entities, memo);
  }

  @Override
  public Queries queries(CommandExecutor commands) {
    return new SqlQueries(commands, codec, sql);
  }

  @Override
  public RuntimeException translate(RuntimeException failure) {
    if (!(failure instanceof PersistenceException)) {
      return failure;
    }
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException error) {
        // Not the provider's exception, whose message shows the values.
        return database.failure(error);
      }
    }
    return failure;
  }

  @Override
  public void close() {
    entities.close();
  }
}
