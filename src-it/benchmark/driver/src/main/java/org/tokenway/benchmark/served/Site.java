package org.tokenway.benchmark.served;

import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.tokenway.benchmark.driver.Bench;
import org.tokenway.benchmark.driver.Settings;
import org.tokenway.example.server.Payara;
import org.tokenway.example.server.Server;

/** Payara Server with the product's EAR on default settings, on a new database. */
final class Site implements AutoCloseable {
  private final String password = UUID.randomUUID().toString();
  private final PrintStream log;
  private final Server server;
  private final Visitor administrator;

  Site(Bench bench, String database) throws IOException {
    Settings settings = bench.settings();
    Path directory = Files.createDirectories(settings.output().resolve(database));
    var setup =
        new Server.Setup(
            Payara.SERVER,
            settings.home().resolveSibling("server/target"),
            freePort(),
            List.of(withServlet(settings, directory.resolve("workflow.ear"))),
            Map.of(
                "TOKENWAY_DB_URL",
                bench.postgres().createDatabase(database),
                "TOKENWAY_ADMIN_PASSWORD",
                password),
            settings.jvmOptions());
    bench.progress("Starting Payara");
    log = new PrintStream(directory.resolve("server.log").toFile(), StandardCharsets.UTF_8);
    // Should anything fail from here on, the server ends with the driver.
    try {
      server = Server.start(setup, log::println);
      if (!server.awaitDeployment()) {
        throw new IOException("The EAR did not deploy. See " + directory);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    }
    administrator = new Visitor(server.address("/workflow/"), "admin", password);
  }

  Visitor administrator() {
    return administrator;
  }

  /** Gives a stored user a password, and signs in with it. */
  Visitor signIn(String user) {
    administrator.call("password", Map.of("user", user, "password", password));
    return new Visitor(server.address("/workflow/"), user, password);
  }

  /** Waits, for at most 30 seconds, until the server's compilers have worked off their queues. */
  void awaitCompilers() {
    for (int look = 0; look < 100; look++) {
      Duration before = cpu();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
      if (cpu().minus(before).toMillis() < 40) {
        return;
      }
    }
  }

  @Override
  public void close() {
    server.close();
    log.close();
  }

  private Duration cpu() {
    return server.process().info().totalCpuDuration().orElseThrow();
  }

  /** Copies the EAR, and adds the workloads and their servlet to its WAR. */
  private static Path withServlet(Settings settings, Path copy) throws IOException {
    Path built = settings.home().resolve("driver/target/workflow-ear.ear");
    Files.copy(
        settings.text("ear").map(Path::of).orElse(built),
        copy,
        StandardCopyOption.REPLACE_EXISTING);
    try (FileSystem ear = FileSystems.newFileSystem(copy);
        FileSystem war = FileSystems.newFileSystem(ear.getPath("workflow-web.war"))) {
      for (String module : List.of("workloads", "tokenway")) {
        Path classes = settings.home().resolve(module).resolve("target/classes");
        try (Stream<Path> files = Files.walk(classes)) {
          for (Path file : files.filter(Files::isRegularFile).toList()) {
            Path entry = war.getPath("WEB-INF/classes", classes.relativize(file).toString());
            Files.createDirectories(entry.getParent());
            Files.copy(file, entry);
          }
        }
      }
    }
    return copy;
  }

  private static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }
}
