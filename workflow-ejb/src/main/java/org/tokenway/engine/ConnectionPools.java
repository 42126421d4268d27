package org.tokenway.engine;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;

/**
 * The one class that refers to HikariCP, which only a standalone engine without a data source
 * needs.
 */
final class ConnectionPools {
  private static final int FOR_CALLERS = 10;

  private ConnectionPools() {}

  static DataSource open(
      String url,
      @Nullable String user,
      @Nullable String password,
      int jobThreads,
      Consumer<AutoCloseable> owned) {
    var settings = new HikariConfig();
    settings.setJdbcUrl(url);
    settings.setUsername(user);
    settings.setPassword(password);
    settings.setMaximumPoolSize(FOR_CALLERS + jobThreads);
    settings.setMinimumIdle(1);
    if (url.startsWith("jdbc:h2:")) {
      // By default H2 writes a commit to its file half a second late, and caches 8 statements.
      Map.of("WRITE_DELAY", "0", "QUERY_CACHE_SIZE", "128")
          .forEach(
              (name, value) -> {
                if (!url.toUpperCase(Locale.ROOT).contains(name)) {
                  settings.addDataSourceProperty(name, value);
                }
              });
      // A database in memory goes with its last connection.
      settings.setMaxLifetime(0);
    }
    try {
      var pool = new HikariDataSource(settings);
      owned.accept(pool);
      return pool;
    } catch (RuntimeException failure) {
      throw new ProcessEngineException(
          "Cannot connect to the database: " + failure.getMessage(), failure);
    }
  }
}
