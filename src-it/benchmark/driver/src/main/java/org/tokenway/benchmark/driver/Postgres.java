package org.tokenway.benchmark.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A throw-away PostgreSQL on loopback. Commits are durable; vacuum and checkpoints keep away. */
public final class Postgres implements AutoCloseable {
  private static final String CONFIGURATION =
      """
      listen_addresses = '127.0.0.1'
      port = %d
      unix_socket_directories = ''
      max_connections = 200
      shared_buffers = 2GB
      max_wal_size = 16GB
      checkpoint_timeout = 1h
      autovacuum = off
      jit = off
      random_page_cost = 1.1
      shared_preload_libraries = 'pg_stat_statements'
      pg_stat_statements.track = none
      """;

  // PostgreSQL refuses to run as root.
  private final boolean asRoot = System.getProperty("user.name").equals("root");
  private final Path programs;
  private final Path logs;
  private final Path directory;
  private final int port;

  /** Without a directory of programs, takes the newest that Debian's packages have installed. */
  Postgres(Optional<Path> programs, Path logs) throws IOException {
    this.programs = programs.or(Postgres::installed).orElse(Path.of("")).toAbsolutePath();
    if (!Files.isExecutable(this.programs.resolve("initdb"))) {
      throw new IOException(
          "PostgreSQL's initdb was not found. Name its directory in -DpostgresBin");
    }
    this.logs = logs;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    directory = Files.createTempDirectory("tokenway-postgres");
  }

  void start() throws IOException {
    if (asRoot) {
      Files.setOwner(
          directory,
          directory
              .getFileSystem()
              .getUserPrincipalLookupService()
              .lookupPrincipalByName("postgres"));
    }
    run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
    Files.writeString(
        directory.resolve("data/postgresql.conf"),
        CONFIGURATION.formatted(port),
        StandardOpenOption.APPEND);
    run("pg_ctl", "start", "-w", "-l", "log");
    admin().execute("create extension pg_stat_statements");
  }

  public Sql admin() {
    return in("postgres");
  }

  public Sql in(String database) {
    return new Sql(
        "jdbc:postgresql://127.0.0.1:%d/%s?user=postgres&sslmode=disable"
            .formatted(port, database));
  }

  /** Returns the new database's JDBC URL. */
  public String createDatabase(String name) {
    admin().execute("create database " + name);
    return in(name).jdbcUrl();
  }

  /** Changes a setting for all connections. */
  public void set(String name, String value) {
    admin().execute("alter system set %s = '%s'".formatted(name, value), "select pg_reload_conf()");
    Pause.of(Duration.ofMillis(200));
  }

  public void vacuum(String database) {
    Sql sql = in(database);
    List<String> tables = sql.column("select tablename from pg_tables where schemaname = 'public'");
    sql.execute("set default_statistics_target = 20", "vacuum analyze " + String.join(",", tables));
  }

  /** Returns the ids of the processes that serve a database's other connections. */
  public List<String> backends(String database) {
    return admin().column("select pid from pg_stat_activity where datname = '" + database + "'");
  }

  String version() {
    return "PostgreSQL " + admin().column("show server_version").get(0);
  }

  @Override
  public synchronized void close() {
    try {
      if (Files.exists(directory.resolve("data/postmaster.pid"))) {
        run("pg_ctl", "stop", "-m", "immediate");
      }
      if (Files.exists(directory.resolve("log"))) {
        Files.copy(
            directory.resolve("log"),
            logs.resolve("postgres.log"),
            StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Directories.remove(directory);
  }

  private void run(String program, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(asRoot ? List.of("runuser", "-u", "postgres", "--") : List.of());
    command.addAll(List.of(programs.resolve(program).toString(), "-D", "data"));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed: " + output);
    }
  }

  private static Optional<Path> installed() {
    return Stream.ofNullable(Path.of("/usr/lib/postgresql").toFile().listFiles())
        .flatMap(Stream::of)
        .map(version -> version.toPath().resolve("bin"))
        .filter(programs -> Files.isExecutable(programs.resolve("initdb")))
        .max(Comparator.naturalOrder());
  }
}
