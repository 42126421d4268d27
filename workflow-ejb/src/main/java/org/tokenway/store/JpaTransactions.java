package org.tokenway.store;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.spi.PersistenceUnitTransactionType;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.port.Transactions;

/** Transactions that entity managers can take part in. */
public abstract class JpaTransactions implements Transactions {
  /** Makes EclipseLink read on the transaction's connection, as a lock requires. */
  static final Map<String, String> ON_ONE_CONNECTION =
      Map.of("eclipselink.transaction.join-existing", "true");

  JpaTransactions() {}

  abstract PersistenceUnitTransactionType type();

  /** Returns an entity manager that works in the thread's transaction, if it has one. */
  abstract EntityManager acquire(EntityManagerFactory factory);

  abstract void release(EntityManager entities);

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
