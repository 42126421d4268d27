package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.tokenway.example.server.Payara;
import org.tokenway.it.fixture.ejb.Mailroom;
import org.tokenway.it.support.Archives;
import org.tokenway.it.support.Build;
import org.tokenway.it.support.TestServer;

/** The example's EAR on a server, and a Chromium. All the tests of pages share one. */
final class Site implements AutoCloseable {
  static final String PASSWORD = "tokenway";
  private static final String ADMIN_PASSWORD = "from the setting";

  final Browser browser = new Browser();
  final Path directory = Build.scratch("pages");
  final URI address;
  private final TestServer server;
  private final Map<String, Client> sessions = new HashMap<>();

  /** Starts the site for the first test that asks, and has it closed after the last. */
  static final class Shared extends TypeBasedParameterResolver<Site> {
    @Override
    public Site resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Site.class, type -> start(), Site.class);
    }

    private static Site start() {
      try {
        return new Site();
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException("Cannot start the example", e);
      }
    }
  }

  private Site() throws IOException, InterruptedException {
    Path ear = directory.resolve("workflow.ear");
    Archives.exampleWithBackstage().as(ZipExporter.class).exportTo(ear.toFile());
    int port = Build.freePort();
    address = URI.create("http://127.0.0.1:" + port + "/workflow/");
    server =
        new TestServer(
            Payara.SERVER,
            directory,
            port,
            List.of(ear),
            Map.of(
                "TOKENWAY_ADMIN_PASSWORD",
                ADMIN_PASSWORD,
                "TOKENWAY_MAIL_SESSION",
                Mailroom.SESSION,
                "TOKENWAY_PAGES_ADDRESS",
                address.toString()));
    try {
      server.start();
    } catch (AssertionError notDeployed) {
      browser.close();
      throw notDeployed;
    }
  }

  /** Returns a user's lasting session, since each sign-in costs a slow hash. */
  Client as(String user) {
    return sessions.computeIfAbsent(
        user,
        first -> {
          var client = new Client(address);
          assertThat(
                  client.signIn(user, user.equals("admin") ? ADMIN_PASSWORD : PASSWORD).address())
              .endsWith("/tasks.xhtml");
          return client;
        });
  }

  void moveClockTo(Instant time) {
    backstage("clock", time.toString());
  }

  List<String> mailTo(String user) {
    return Pattern.compile("\f").splitAsStream(backstage("mail", user + "@example.org")).toList();
  }

  /** Returns the state and price in the application's own row. */
  String purchase(String instanceId) {
    return backstage("purchase", instanceId);
  }

  private String backstage(String what, String value) {
    Client.Answer answer =
        new Client(address).get("/backstage/" + what + "?value=" + URLEncoder.encode(value, UTF_8));
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.body();
  }

  @Override
  public void close() {
    browser.close();
    server.close();
  }
}
