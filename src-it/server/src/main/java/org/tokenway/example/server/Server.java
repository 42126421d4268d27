package org.tokenway.example.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A running Payara, set up afresh for each start. Only the application's database outlasts it. */
public final class Server implements AutoCloseable {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private static final Pattern DEPLOYMENT_ENDED =
      Pattern.compile("Boot Command deploy (returned|failed)");

  private final Process process;
  private final int port;
  private final CompletableFuture<Boolean> deployed = new CompletableFuture<>();
  private final Thread reader;

  /**
   * What to start.
   *
   * @param installed the directory into which the build put the servers and this module's jar
   * @param archives the applications to deploy, in order
   * @param environment variables to add to the server's environment
   * @param jvmOptions beside the server's own
   */
  public record Setup(
      Payara payara,
      Path installed,
      int port,
      List<Path> archives,
      Map<String, String> environment,
      List<String> jvmOptions) {

    /** A server that starts quickly, at the cost of its top speed. */
    public Setup(
        Payara payara,
        Path installed,
        int port,
        List<Path> archives,
        Map<String, String> environment) {
      this(payara, installed, port, archives, environment, List.of(QUICK_START));
    }
  }

  /** Starts a server, and returns at once. Each line that it prints goes to {@code output}. */
  public static Server start(Setup setup, Consumer<String> output)
      throws IOException, InterruptedException {
    requireFree(setup.port());
    Path work = emptyDirectory(setup.installed().resolve("servers/" + setup.port()));
    List<String> deployments = new ArrayList<>();
    for (Path archive : setup.archives()) {
      // A copy, since a rebuild replaces the original. Payara splits these lines at spaces.
      Path copy = Files.copy(archive, work.resolve(archive.getFileName()));
      deployments.add("deploy " + copy.getFileName());
    }
    Path bootCommands = Files.write(work.resolve("post-boot.txt"), deployments);
    Path lifeline =
        Files.copy(setup.installed().resolve("lifeline.jar"), work.resolve("lifeline.jar"));

    List<String> command = new ArrayList<>(List.of(JAVA, "-javaagent:" + lifeline));
    command.addAll(setup.jvmOptions());
    command.addAll(setup.payara().prepare(setup.installed(), work, setup.port(), bootCommands));
    var builder = new ProcessBuilder(command).directory(work.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("TOKENWAY_"));
    builder.environment().putAll(setup.environment());
    return new Server(builder.start(), setup, output);
  }

  private Server(Process process, Setup setup, Consumer<String> output) {
    this.process = process;
    this.port = setup.port();
    reader = new Thread(() -> follow(setup, output), "server-output");
    reader.setDaemon(true);
    reader.start();
  }

  /** Waits until every archive has been tried, and tells whether all were deployed. */
  public boolean awaitDeployment() throws InterruptedException {
    try {
      return deployed.get(10, TimeUnit.MINUTES);
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  public URI address(String path) {
    return URI.create("http://127.0.0.1:" + port + path);
  }

  public ProcessHandle process() {
    return process.toHandle();
  }

  /** Waits until the server has ended and all it printed is passed on; returns its exit code. */
  public int awaitExit() throws InterruptedException {
    reader.join();
    return process.waitFor();
  }

  /** Ends the server as {@code kill -9} does. */
  public void kill() throws InterruptedException {
    process.toHandle().destroyForcibly();
    awaitExit();
  }

  /** Stops the server in good order. */
  @Override
  public void close() {
    try {
      process.getOutputStream().close();
      awaitExit();
    } catch (IOException e) {
      process.destroyForcibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void follow(Setup setup, Consumer<String> output) {
    int tried = 0;
    boolean failed = false;
    try (BufferedReader lines = process.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        output.accept(line);
        Matcher ended = DEPLOYMENT_ENDED.matcher(line);
        if (ended.find()) {
          failed |= ended.group(1).equals("failed");
          tried++;
        }
        if (tried == setup.archives().size() && line.contains(setup.payara().lastWords())) {
          deployed.complete(!failed);
        }
      }
    } catch (IOException e) {
      output.accept("Cannot read the server's output: " + e);
    }
    deployed.complete(false);
  }

  private static void requireFree(int port) throws IOException {
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    } catch (BindException e) {
      throw new IOException(
          "Port " + port + " is in use. Stop what uses it, or choose another with -Dhttp.port=N.",
          e);
    }
  }

  private static Path emptyDirectory(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(Files.createDirectories(directory))) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
    return Files.createDirectory(directory);
  }
}
