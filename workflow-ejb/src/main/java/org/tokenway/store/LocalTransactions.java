package org.tokenway.store;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.store.sql.Connections.Loan;

/** The database's own transactions, for an engine outside a container. */
public final class LocalTransactions extends SqlTransactions {
  private static final class Transaction {
    final List<Runnable> afterCommit = new ArrayList<>();
    @Nullable Connection connection;
    @Nullable Throwable doom;
  }

  @SuppressWarnings("ThreadLocalUsage") // One for each engine.
  private final ThreadLocal<@Nullable Transaction> current = new ThreadLocal<>();

  @Override
  public @Nullable Object current() {
    return current.get();
  }

  @Override
  public <T extends @Nullable Object> T required(Supplier<T> work) {
    return current.get() == null ? inNew(work) : work.get();
  }

  @Override
  public <T extends @Nullable Object> T supported(Supplier<T> work) {
    return work.get();
  }

  @Override
  public <T extends @Nullable Object> T requiresNew(Duration timeout, Supplier<T> work) {
    return inNew(within(timeout, work));
  }

  private <T extends @Nullable Object> T inNew(Supplier<T> work) {
    Transaction suspended = current.get();
    var own = new Transaction();
    current.set(own);
    T result;
    try {
      result = work.get();
      if (own.doom != null) {
        throw rolledBack(own.doom);
      }
      commit(own);
    } finally {
      current.set(suspended);
      abandon(own);
    }
    own.afterCommit.forEach(Runnable::run);
    return result;
  }

  private static void commit(Transaction transaction) {
    try {
      if (transaction.connection != null) {
        transaction.connection.commit();
        giveBack(transaction);
      }
    } catch (SQLException failure) {
      throw new PersistenceException(failure);
    }
  }

  private static void abandon(Transaction transaction) {
    try (Connection uncommitted = transaction.connection) {
      if (uncommitted != null) {
        uncommitted.rollback();
        giveBack(transaction);
      }
    } catch (SQLException broken) {
      // The database rolls back by itself, and the failure that led here says more.
    }
  }

  private static void giveBack(Transaction transaction) {
    try (Connection ended = requireNonNull(transaction.connection)) {
      transaction.connection = null;
      ended.setAutoCommit(true);
    } catch (SQLException broken) {
      // The transaction's outcome stands.
    }
  }

  @Override
  public void markRollbackOnly(Throwable cause) {
    Transaction transaction = current.get();
    if (transaction != null && transaction.doom == null) {
      transaction.doom = cause;
    }
  }

  @Override
  public void afterCommit(Runnable action) {
    requireNonNull(current.get()).afterCommit.add(action);
  }

  @Override
  Loan lend(DataSource dataSource) throws SQLException {
    Transaction transaction = current.get();
    if (transaction == null) {
      return new Loan(dataSource.getConnection(), false);
    } else if (transaction.connection == null) {
      transaction.connection = dataSource.getConnection();
      transaction.connection.setAutoCommit(false);
    }
    return new Loan(transaction.connection, true);
  }
}
