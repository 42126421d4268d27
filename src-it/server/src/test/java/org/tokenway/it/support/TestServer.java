package org.tokenway.it.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.example.server.Payara;
import org.tokenway.example.server.Server;

/** A server on a port and a database of its own, which can be started again on both. */
public final class TestServer implements AutoCloseable {
  private final Server.Setup setup;
  private final Path log;
  private Server server;

  public TestServer(
      Payara payara, Path directory, List<Path> archives, Map<String, String> settings)
      throws IOException {
    this(payara, directory, Build.freePort(), archives, settings);
  }

  public TestServer(
      Payara payara, Path directory, int port, List<Path> archives, Map<String, String> settings) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("TOKENWAY_DATA_DIR", directory.toString());
    setup = new Server.Setup(payara, Build.path("target"), port, archives, environment);
    log = directory.resolve("server.log");
  }

  /** Starts the server, and tells whether every archive was deployed. */
  public boolean tryStart() throws IOException, InterruptedException {
    Files.writeString(log, "");
    server = Server.start(setup, this::record);
    return server.awaitDeployment();
  }

  public void start() throws IOException, InterruptedException {
    if (!tryStart()) {
      close();
      throw new AssertionError("The application did not deploy:\n" + log());
    }
  }

  public void kill() throws InterruptedException {
    server.kill();
  }

  public URI address(String path) {
    return server.address(path);
  }

  /** Returns what the server has printed since its latest start. */
  public String log() throws IOException {
    return Files.readString(log);
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
  }

  private void record(String line) {
    try {
      Files.writeString(log, line + "\n", StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
