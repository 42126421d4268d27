package org.tokenway.store.sql;

import static java.util.Objects.requireNonNullElse;

import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.ProcessEngineException;

/**
 * Where an engine's tables are.
 *
 * @param dialect the kind of database
 * @param schema as the database spells it; null for the connection's own
 * @param lockTimeout how long a command waits for a lock
 */
public record Database(Dialect dialect, @Nullable String schema, Duration lockTimeout) {
  /** Looks at the database, and refuses one on which locking a root would not be enough. */
  public static Database inspect(
      DataSource dataSource, @Nullable String schema, Duration lockTimeout) {
    try (Connection connection = dataSource.getConnection()) {
      Dialect dialect = Dialect.of(connection.getMetaData().getDatabaseProductName());
      if (connection.getTransactionIsolation() != Connection.TRANSACTION_READ_COMMITTED) {
        throw new ProcessEngineException(
            "Set the isolation level of the data source to READ COMMITTED: a command must see what was committed while it waited for its lock");
      }
      boolean upper = connection.getMetaData().storesUpperCaseIdentifiers();
      return new Database(
          dialect,
          schema == null
              ? null
              : upper ? schema.toUpperCase(Locale.ROOT) : schema.toLowerCase(Locale.ROOT),
          lockTimeout);
    } catch (SQLException failure) {
      throw new ProcessEngineException(
          "Cannot connect to the database: " + failure.getMessage(), failure);
    }
  }

  /** Returns the engine's own exception for a failure of the database. */
  public DatabaseException failure(SQLException failure) {
    // The message of a batch shows the values of variables.
    SQLException error =
        failure instanceof BatchUpdateException
            ? requireNonNullElse(failure.getNextException(), failure)
            : failure;
    return dialect.isLockFailure(error)
        ? Dialect.lockFailure(lockTimeout, error)
        : new DatabaseException("The database failed: " + error.getMessage(), error);
  }

  public Optional<String> quotedSchema() {
    return Optional.ofNullable(schema).map(name -> '"' + name + '"');
  }

  /** Puts the schema in front of each table's name. */
  String qualify(String sql) {
    return schema == null ? sql : sql.replace(" tw_", " " + quotedSchema().orElseThrow() + ".tw_");
  }
}
