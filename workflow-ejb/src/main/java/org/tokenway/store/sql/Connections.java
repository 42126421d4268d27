package org.tokenway.store.sql;

import java.sql.Connection;
import java.sql.SQLException;

/** Lends the connection of the thread's transaction or, if it has none, any. */
@FunctionalInterface
public interface Connections {
  Loan lend() throws SQLException;

  /**
   * A connection for the length of a statement.
   *
   * @param kept whether it stays open afterwards, for its transaction
   */
  record Loan(Connection connection, boolean kept) implements AutoCloseable {
    @Override
    public void close() throws SQLException {
      if (!kept) {
        connection.close();
      }
    }
  }
}
