package org.tokenway.ejb;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;
import javax.sql.XAConnection;
import javax.sql.XADataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.xa.PGXADataSource;
import org.tokenway.spi.Settings;

/**
 * The database behind {@value #JNDI_NAME}: the one that the settings name, or else an H2 file. A
 * data source definition is fixed at compile time, so it names this class, which chooses the driver
 * at run time. Only the container uses this class.
 */
public class DefaultDataSource implements XADataSource {
  /** The data source that an application shares with its engines. */
  public static final String JNDI_NAME = "java:app/jdbc/tokenway";

  /**
   * H2 otherwise confirms a commit before writing it, closes before the last jobs end, and caches
   * few statements.
   */
  private static final Map<String, String> H2_OPTIONS =
      Map.of("WRITE_DELAY", "0", "DB_CLOSE_ON_EXIT", "FALSE", "QUERY_CACHE_SIZE", "128");

  private static final Logger LOG = Logger.getLogger(DefaultDataSource.class.getName());

  private @Nullable XADataSource driver;

  /**
   * Returns the name of the server's own data source, if the settings put one in this one's place.
   */
  static Optional<String> replacement() {
    return Settings.get("tokenway.data.source")
        .map(String::strip)
        .filter(name -> !name.equals(JNDI_NAME));
  }

  @Override
  public XAConnection getXAConnection() throws SQLException {
    return driver().getXAConnection();
  }

  @Override
  public XAConnection getXAConnection(String user, String password) throws SQLException {
    return driver().getXAConnection(user, password);
  }

  @Override
  public PrintWriter getLogWriter() throws SQLException {
    return driver().getLogWriter();
  }

  @Override
  public void setLogWriter(PrintWriter writer) throws SQLException {
    driver().setLogWriter(writer);
  }

  @Override
  public int getLoginTimeout() throws SQLException {
    return driver().getLoginTimeout();
  }

  @Override
  public void setLoginTimeout(int seconds) throws SQLException {
    driver().setLoginTimeout(seconds);
  }

  @Override
  public Logger getParentLogger() {
    return LOG;
  }

  private synchronized XADataSource driver() throws SQLException {
    if (driver == null) {
      driver = fromSettings();
    }
    return driver;
  }

  private static XADataSource fromSettings() throws SQLException {
    if (replacement().isPresent()) {
      throw new SQLException(
          "TOKENWAY_DATA_SOURCE replaces %s. Name %s in persistence.xml and wherever else it is used."
              .formatted(JNDI_NAME, replacement().get()));
    }
    String url =
        Settings.get("tokenway.db.url").map(String::strip).orElseGet(DefaultDataSource::h2File);
    Optional<String> user = Settings.get("tokenway.db.user");
    Optional<String> password = Settings.get("tokenway.db.password");
    if (url.startsWith("jdbc:postgresql:")) {
      var postgres = new PGXADataSource();
      postgres.setUrl(url);
      user.ifPresent(postgres::setUser);
      password.ifPresent(postgres::setPassword);
      return postgres;
    }
    if (url.startsWith("jdbc:h2:")) {
      var h2 = new JdbcDataSource();
      h2.setURL(withOptions(url));
      user.ifPresent(h2::setUser);
      password.ifPresent(h2::setPassword);
      return h2;
    }
    throw new SQLException("TOKENWAY_DB_URL must begin with jdbc:postgresql: or jdbc:h2:");
  }

  private static String h2File() {
    Path file =
        Path.of(Settings.get("tokenway.data.dir").orElse("data"), "tokenway").toAbsolutePath();
    LOG.info("The database is the H2 file " + file + ".mv.db");
    return "jdbc:h2:file:" + file;
  }

  private static String withOptions(String h2Url) {
    return H2_OPTIONS.entrySet().stream()
        .filter(option -> !h2Url.toUpperCase(Locale.ROOT).contains(option.getKey()))
        .map(option -> ";" + option.getKey() + "=" + option.getValue())
        .collect(joining("", h2Url, ""));
  }
}
