package org.tokenway.testing;

import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * An empty database for one test: H2 in memory or, if the property {@code tokenway.test.database}
 * says {@code postgresql}, a new schema on the server that the build names. It notes the statements
 * that it is sent.
 */
public final class TestDatabase implements AutoCloseable {
  private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");
  private final HikariDataSource pool = new HikariDataSource();
  private final List<String> statements = Collections.synchronizedList(new ArrayList<>());
  private volatile boolean noting;

  public TestDatabase() {
    pool.setMaximumPoolSize(24);
    pool.setMinimumIdle(1);
    if (isPostgres()) {
      pool.setJdbcUrl(postgresUrl());
      pool.setSchema(name);
      execute("create schema " + name);
    } else {
      pool.setJdbcUrl("jdbc:h2:mem:" + name + ";QUERY_CACHE_SIZE=128");
    }
  }

  public static boolean isPostgres() {
    return "postgresql".equals(System.getProperty("tokenway.test.database"));
  }

  private static String postgresUrl() {
    String url =
        System.getProperty(
            "tokenway.test.postgres",
            requireNonNullElse(System.getenv("TOKENWAY_TEST_POSTGRES"), ""));
    String missing =
        "No PostgreSQL server is named: give its JDBC URL as -Dtokenway.test.postgres or TOKENWAY_TEST_POSTGRES";
    if (url.isEmpty() && "true".equals(System.getenv("CI"))) {
      throw new AssertionError(missing);
    }
    assumeTrue(!url.isEmpty(), missing);
    return url;
  }

  public DataSource dataSource() {
    return watched(DataSource.class, pool, null);
  }

  /**
   * Returns the statements that some work sends, on any thread. Each row of a batch counts as one.
   */
  public List<String> statementsOf(Runnable work) {
    statements.clear();
    noting = true;
    try {
      work.run();
    } finally {
      noting = false;
    }
    return List.copyOf(statements);
  }

  private <T> T watched(Class<T> type, T target, @Nullable String sql) {
    return type.cast(
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              if (noting
                  && sql != null
                  && method.getName().matches("execute|executeQuery|executeUpdate|addBatch")) {
                statements.addAll(List.of(sql.split(";", -1)));
              }
              try {
                Object result = method.invoke(target, arguments);
                return switch (method.getName()) {
                  case "getConnection" -> watched(Connection.class, (Connection) result, null);
                  case "prepareStatement" ->
                      noting
                          ? watched(
                              java.sql.PreparedStatement.class,
                              (java.sql.PreparedStatement) result,
                              (String) arguments[0])
                          : result;
                  default -> result;
                };
              } catch (InvocationTargetException failure) {
                throw failure.getCause();
              }
            }));
  }

  public void execute(String sql) {
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException failure) {
      throw new AssertionError(sql, failure);
    }
  }

  @Override
  public void close() {
    try (pool) {
      if (isPostgres()) {
        execute("drop schema " + name + " cascade");
      }
    }
  }
}
