package org.tokenway.it.support;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.postgresql.ds.PGSimpleDataSource;
import org.tokenway.spi.Settings;

/** A new database on the PostgreSQL server that the tests are given, dropped when closed. */
final class ScratchPostgres implements AutoCloseable {
  private final PGSimpleDataSource server = new PGSimpleDataSource();
  private final String name = "tokenway_it_" + UUID.randomUUID().toString().replace("-", "");

  static Optional<String> serverUrl() {
    return Settings.get("tokenway.test.postgres");
  }

  ScratchPostgres() throws SQLException {
    server.setUrl(serverUrl().orElseThrow());
    execute("CREATE DATABASE " + name);
  }

  Map<String, String> settings() {
    var database = new PGSimpleDataSource();
    database.setUrl(server.getUrl());
    database.setDatabaseName(name);
    return Map.of(
        "TOKENWAY_DB_URL", database.getUrl(),
        "TOKENWAY_DB_USER", requireNonNullElse(server.getUser(), ""),
        "TOKENWAY_DB_PASSWORD", requireNonNullElse(server.getPassword(), ""));
  }

  @Override
  public void close() throws SQLException {
    execute("DROP DATABASE " + name + " WITH (FORCE)");
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = server.getConnection();
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
