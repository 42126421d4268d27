package org.tokenway.store;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Holds a JTA connection only while a statement is open; the server keeps the physical one for the
 * transaction. EclipseLink would hold one for each command until the commit. If an EJB is called
 * while two are held, Payara later hands the physical connection to two transactions at once.
 */
final class BriefConnections implements InvocationHandler {
  private final DataSource source;
  private @Nullable Connection held;
  private int openStatements;
  private boolean closed;

  private BriefConnections(DataSource source) {
    this.source = source;
  }

  static DataSource of(DataSource source) {
    return proxy(
        DataSource.class,
        (proxy, method, arguments) ->
            method.getName().equals("getConnection")
                ? proxy(Connection.class, new BriefConnections(source))
                : call(source, method, arguments));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getDeclaringClass() == Object.class) {
      return method.getName().equals("equals")
          ? proxy == arguments[0]
          : call(this, method, arguments);
    }
    if (method.getName().equals("isClosed")) {
      return closed;
    }
    if (method.getName().equals("close")) {
      closed = true;
      release();
      return null;
    }
    if (held == null) {
      held = source.getConnection();
    }
    Object result = call(held, method, arguments);
    return result instanceof Statement statement
        ? releasing(statement, method.getReturnType())
        : result;
  }

  private Object releasing(Statement statement, Class<?> type) {
    openStatements++;
    var open = new AtomicBoolean(true);
    return proxy(
        type,
        (proxy, method, arguments) -> {
          try {
            return call(statement, method, arguments);
          } finally {
            if (method.getName().equals("close")
                && open.getAndSet(false)
                && --openStatements == 0) {
              release();
            }
          }
        });
  }

  private void release() throws SQLException {
    Connection connection = held;
    held = null;
    if (connection != null) {
      connection.close();
    }
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            BriefConnections.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object call(Object target, Method method, Object[] arguments)
      throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
