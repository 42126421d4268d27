package org.tokenway.example.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Runs the example until Ctrl-C. */
public final class Run {
  private static final String ADMIN_PASSWORD = "TOKENWAY_ADMIN_PASSWORD";
  private static final String DEMO_PASSWORD = "tokenway";

  private Run() {}

  /**
   * Takes the kind of server, the archive, the port, the build directory and the data directory.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Map<String, String> settings = settings(arguments[4]);
    var setup =
        new Server.Setup(
            Payara.valueOf(arguments[0]),
            Path.of(arguments[3]),
            Integer.parseInt(arguments[2]),
            List.of(Path.of(arguments[1])),
            settings);
    var stopping = new AtomicBoolean();
    Consumer<String> console = System.out::println;
    try (Server server = Server.start(setup, console)) {
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    stopping.set(true);
                    server.close();
                  }));
      if (server.awaitDeployment()) {
        welcome(server, settings);
        int exitCode = server.awaitExit();
        if (!stopping.get()) {
          throw new IOException("The server ended with exit code " + exitCode);
        }
      } else if (!stopping.get()) {
        throw new IOException("The example did not deploy; the server's output above says why.");
      }
    }
  }

  /**
   * Passes the settings on as environment variables, which other users of the machine cannot read.
   */
  private static Map<String, String> settings(String dataDirectory) {
    Map<String, String> settings = new HashMap<>();
    settings.put("TOKENWAY_DATA_DIR", dataDirectory);
    settings.put(ADMIN_PASSWORD, DEMO_PASSWORD);
    for (Map<?, ?> source : List.of(System.getenv(), System.getProperties())) {
      source.forEach(
          (name, value) -> {
            String variable = name.toString().toUpperCase(Locale.ROOT).replace('.', '_');
            if (variable.startsWith("TOKENWAY_") && !value.toString().isBlank()) {
              settings.put(variable, value.toString());
            }
          });
    }
    // The server runs in another directory.
    settings.compute(
        "TOKENWAY_DATA_DIR", (name, path) -> Path.of(path).toAbsolutePath().toString());
    return settings;
  }

  private static void welcome(Server server, Map<String, String> settings) {
    boolean demo = DEMO_PASSWORD.equals(settings.get(ADMIN_PASSWORD));
    System.out.printf(
        """

        Tokenway is ready at %1$s

          Sign in as   Password
          admin        %2$s   administrator
          erin         %3$s   asks for purchases
          maria        %3$s   approves them
          felix        %3$s   checks the budget
          lena         %3$s   checks the contract
          sam          %3$s   plans the cover for leave
          wei          %3$s   asks too, and helps out

        Press Ctrl-C to stop.

        """,
        server.address("/workflow/"), demo ? DEMO_PASSWORD : "$" + ADMIN_PASSWORD, DEMO_PASSWORD);
  }
}
