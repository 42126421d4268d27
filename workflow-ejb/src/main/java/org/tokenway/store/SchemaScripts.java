package org.tokenway.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import javax.sql.DataSource;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.store.sql.Dialect;

/** The scripts that make the engine's tables, in the order in which they run. */
final class SchemaScripts {
  private SchemaScripts() {}

  static List<String> paths(Dialect dialect) {
    return List.of(
        "V1_0__tables.sql", dialect.name().toLowerCase(Locale.ROOT) + "/V1_1__indexes.sql");
  }

  static InputStream open(String path) {
    return requireNonNull(SchemaScripts.class.getResourceAsStream("schema/" + path));
  }

  /**
   * Runs them all, and keeps no history of that. Starting Flyway would take a quarter of a unit
   * test.
   */
  static void runAll(DataSource emptyDatabase, Dialect dialect) {
    try (Connection connection = emptyDatabase.getConnection();
        Statement statement = connection.createStatement()) {
      for (String path : paths(dialect)) {
        try (InputStream script = open(path)) {
          statement.execute(new String(script.readAllBytes(), UTF_8));
        }
      }
    } catch (SQLException | IOException failure) {
      throw new ProcessEngineException(
          "The database schema cannot be prepared: " + failure.getMessage(), failure);
    }
  }
}
