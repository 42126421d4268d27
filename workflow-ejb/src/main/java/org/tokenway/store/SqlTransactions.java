package org.tokenway.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.port.Transactions;
import org.tokenway.store.sql.Connections.Loan;

/** Transactions, each with its connection. */
public abstract class SqlTransactions implements Transactions {
  SqlTransactions() {}

  /** Lends the connection of the thread's transaction or, if it has none, any. */
  abstract Loan lend(DataSource dataSource) throws SQLException;

  /**
   * Makes work fail if it ends later than the time-out from now. If it fails by itself that late,
   * the time-out is named first, since a server lets nothing succeed in an overdue transaction.
   */
  static <T extends @Nullable Object> Supplier<T> within(Duration timeout, Supplier<T> work) {
    long deadline = System.nanoTime() + timeout.toNanos();
    String overdue = "The transaction timed out after " + timeout + " (setting jobTimeout)";
    return () -> {
      T result;
      try {
        result = work.get();
      } catch (RuntimeException failure) {
        throw System.nanoTime() - deadline > 0
            ? new ProcessEngineException(overdue + ", and then failed: " + failure, failure)
            : failure;
      }
      if (System.nanoTime() - deadline > 0) {
        throw new ProcessEngineException(overdue);
      }
      return result;
    };
  }

  static ProcessEngineException rolledBack(@Nullable Throwable cause) {
    return new ProcessEngineException(
        cause == null
            ? "The transaction was marked for rollback"
            : "The transaction was rolled back: " + requireNonNullElse(cause.getMessage(), cause),
        cause);
  }
}
