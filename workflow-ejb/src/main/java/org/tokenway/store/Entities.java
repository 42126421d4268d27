package org.tokenway.store;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.Set;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.store.sql.Connections;
import org.tokenway.store.sql.Database;

/**
 * Jakarta Persistence, for the rows that are written as objects and seldom. It works on the
 * connections that the engine's SQL does, so that both commit together, and starts when first
 * needed.
 */
final class Entities implements AutoCloseable {
  /** The transaction is not the provider's to begin or end. */
  private static final Set<String> IGNORED = Set.of("setAutoCommit", "commit", "rollback");

  private final Connections connections;
  private final Database database;
  private @Nullable EntityManagerFactory factory;

  Entities(Connections connections, Database database) {
    this.connections = connections;
    this.database = database;
  }

  /** Stores what the work does to the entity manager, in the thread's transaction. */
  void change(Consumer<EntityManager> work) {
    try (EntityManager entities = start().createEntityManager()) {
      entities.getTransaction().begin();
      try {
        work.accept(entities);
        entities.getTransaction().commit();
      } finally {
        if (entities.getTransaction().isActive()) {
          entities.getTransaction().rollback();
        }
      }
    }
  }

  synchronized EntityManagerFactory start() {
    if (factory == null) {
      DataSource lender =
          proxy(
              DataSource.class,
              (proxy, method, arguments) ->
                  method.getName().equals("getConnection")
                      ? borrowed(connections.lend())
                      : call(this, method, arguments));
      factory = new PersistenceUnit(lender).open(database);
    }
    return factory;
  }

  private static Connection borrowed(Connections.Loan loan) {
    return proxy(
        Connection.class,
        (proxy, method, arguments) -> {
          if (method.getName().equals("close")) {
            loan.close();
            return null;
          }
          return IGNORED.contains(method.getName())
              ? null
              : call(loan.connection(), method, arguments);
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(Entities.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object call(Object target, Method method, Object[] arguments)
      throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException failure) {
      throw requireNonNull(failure.getCause());
    }
  }

  @Override
  public synchronized void close() {
    if (factory != null) {
      factory.close();
    }
  }
}
