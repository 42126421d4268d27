package org.tokenway.store;

import static java.util.Objects.requireNonNullElse;

import jakarta.transaction.InvalidTransactionException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.SystemException;
import jakarta.transaction.Transaction;
import jakarta.transaction.TransactionManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.ApplicationCode;
import org.tokenway.store.sql.Connections.Loan;

/** The container's transactions: a command joins its caller's, or begins one. */
public final class JtaTransactions extends SqlTransactions {
  private static final int SERVERS_OWN_TIMEOUT = 0;

  private final TransactionManager manager;

  public JtaTransactions(TransactionManager manager) {
    this.manager = manager;
  }

  @Override
  public @Nullable Object current() {
    return status() == Status.STATUS_NO_TRANSACTION ? null : call(manager::getTransaction);
  }

  @Override
  public <T extends @Nullable Object> T required(Supplier<T> work) {
    return switch (status()) {
      case Status.STATUS_ACTIVE -> work.get();
      case Status.STATUS_NO_TRANSACTION -> inNew(work);
      // An observer or synchronization calls, after the commit.
      case Status.STATUS_COMMITTED -> apart(() -> inNew(work));
      default ->
          throw new ProcessEngineException(
              "The caller's transaction can no longer commit, so the engine does no more in it");
    };
  }

  @Override
  public <T extends @Nullable Object> T supported(Supplier<T> work) {
    int status = status();
    return status == Status.STATUS_ACTIVE || status == Status.STATUS_NO_TRANSACTION
        ? work.get()
        : apart(work);
  }

  @Override
  public <T extends @Nullable Object> T requiresNew(Duration timeout, Supplier<T> work) {
    return apart(
        () -> {
          // Payara looks for overdue transactions only now and then, and does not say why they
          // fail.
          run(() -> manager.setTransactionTimeout(Math.toIntExact(timeout.toSeconds() + 1)));
          try {
            return inNew(within(timeout, work));
          } finally {
            run(() -> manager.setTransactionTimeout(SERVERS_OWN_TIMEOUT));
          }
        });
  }

  /** Runs work with the thread's transaction, if it has one, suspended. */
  public <T extends @Nullable Object> T apart(Supplier<T> work) {
    boolean ended = status() == Status.STATUS_COMMITTED || status() == Status.STATUS_ROLLEDBACK;
    Transaction suspended = call(manager::suspend);
    try {
      return work.get();
    } finally {
      if (suspended != null) {
        run(() -> resume(suspended, ended));
      }
    }
  }

  private void resume(Transaction suspended, boolean ended)
      throws SystemException, InvalidTransactionException {
    try {
      manager.resume(suspended);
    } catch (InvalidTransactionException refused) {
      // Payara does not take back a transaction that has ended, and is about to drop it anyway.
      if (!ended) {
        throw refused;
      }
    }
  }

  private <T extends @Nullable Object> T inNew(Supplier<T> work) {
    run(manager::begin);
    try {
      return complete(work);
    } finally {
      // Makes Payara forget the resumed transaction, in which it would go on enlisting.
      run(manager::suspend);
    }
  }

  private <T extends @Nullable Object> T complete(Supplier<T> work) {
    T result;
    try {
      // Outside a servlet, Payara enlists connections only in a transaction that was resumed.
      run(() -> manager.resume(manager.suspend()));
      result = work.get();
      if (status() == Status.STATUS_MARKED_ROLLBACK) {
        throw rolledBack(null); // Payara's refusal to commit would not say why.
      }
    } catch (RuntimeException | Error failure) {
      try {
        manager.rollback();
      } catch (Exception alsoFailed) {
        failure.addSuppressed(alsoFailed);
      }
      throw failure;
    }
    run(manager::commit);
    return result;
  }

  @Override
  public void markRollbackOnly(Throwable cause) {
    if (status() == Status.STATUS_ACTIVE) {
      run(manager::setRollbackOnly);
    }
  }

  @Override
  public void afterCommit(Runnable action) {
    run(
        () ->
            manager
                .getTransaction()
                .registerSynchronization(
                    new Synchronization() {
                      @Override
                      public void beforeCompletion() {}

                      @Override
                      public void afterCompletion(int status) {
                        if (status == Status.STATUS_COMMITTED) {
                          action.run();
                        }
                      }
                    }));
  }

  /**
   * The server keeps the physical connection for the transaction. No handle may outlast a
   * statement: if an EJB is called while two are open, Payara later gives it to two transactions at
   * once.
   */
  @Override
  Loan lend(DataSource dataSource) throws SQLException {
    return new Loan(dataSource.getConnection(), false);
  }

  private int status() {
    return call(manager::getStatus);
  }

  private static void run(ApplicationCode action) {
    call(
        () -> {
          action.run();
          return true;
        });
  }

  private static <T extends @Nullable Object> T call(Callable<T> action) {
    try {
      return action.call();
    } catch (RollbackException failure) {
      throw rolledBack(requireNonNullElse(failure.getCause(), failure));
    } catch (Exception failure) {
      throw new ProcessEngineException("The transaction manager failed: " + failure, failure);
    }
  }
}
