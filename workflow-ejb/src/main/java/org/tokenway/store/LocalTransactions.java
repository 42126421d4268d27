package org.tokenway.store;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.spi.PersistenceUnitTransactionType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The database's own transactions, for an engine outside a container. */
public final class LocalTransactions extends JpaTransactions {
  private static final class Transaction {
    final List<Runnable> afterCommit = new ArrayList<>();
    @Nullable EntityManager entities;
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
      if (own.entities != null) {
        // All is flushed, so spare the provider from comparing every entity once more.
        own.entities.clear();
        own.entities.getTransaction().commit();
      }
    } finally {
      current.set(suspended);
      end(own.entities);
    }
    own.afterCommit.forEach(Runnable::run);
    return result;
  }

  private static void end(@Nullable EntityManager entities) {
    if (entities != null) {
      try (entities) {
        if (entities.getTransaction().isActive()) {
          entities.getTransaction().rollback();
        }
      }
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
  PersistenceUnitTransactionType type() {
    return PersistenceUnitTransactionType.RESOURCE_LOCAL;
  }

  @Override
  EntityManager acquire(EntityManagerFactory factory) {
    Transaction transaction = current.get();
    if (transaction == null) {
      return factory.createEntityManager();
    }
    if (transaction.entities == null) {
      transaction.entities = factory.createEntityManager(ON_ONE_CONNECTION);
      transaction.entities.getTransaction().begin();
    } else {
      transaction.entities.clear();
    }
    return transaction.entities;
  }

  @Override
  void release(EntityManager entities) {
    if (current.get() == null) {
      entities.close();
    }
  }
}
