package org.tokenway.store;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.spi.PersistenceUnitTransactionType;
import java.util.Map;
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

  static ProcessEngineException rolledBack(@Nullable Throwable cause) {
    return new ProcessEngineException(
        cause == null
            ? "The transaction was marked for rollback"
            : "The transaction was rolled back: " + cause.getMessage(),
        cause);
  }
}
