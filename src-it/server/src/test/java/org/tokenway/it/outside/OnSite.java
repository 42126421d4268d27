package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Tests of the example's pages. They share its data, so each gives its requests subjects of their
 * own. Any error in the console, such as a breach of the content security policy, fails a test.
 */
@ExtendWith(Site.Shared.class)
abstract class OnSite {
  Site site;
  Browser browser;

  /** The addresses of a purchase and of its first task. */
  record Request(String id, String page, String task) {}

  @BeforeEach
  void arrive(Site shared) {
    site = shared;
    browser = shared.browser;
    browser.reset();
    browser.setCookie(site.address, "tokenway-zone", "UTC");
  }

  @AfterEach
  void checkTheConsole() {
    if (browser != null) {
      assertThat(browser.errors()).as("errors in the console").isEmpty();
    }
  }

  /** Opens a page in a user's lasting session. */
  void visit(String user, String page) {
    visit(site.as(user), page);
  }

  void visit(Client session, String page) {
    browser.setCookie(site.address.resolve("/workflow"), "JSESSIONID", session.cookie().getValue());
    open(page);
  }

  void open(String page) {
    browser.open(site.address.resolve(page));
  }

  Client.Form startForm(String user, String process) {
    Client client = site.as(user);
    return client.form(client.get("processes.xhtml").target(process), "Submit");
  }

  Client.Form purchaseForm(String subject, int price) {
    return startForm("erin", "Purchase approval")
        .type("What do you need?", subject)
        .type("Total price", String.valueOf(price));
  }

  /** Has Erin ask for something. */
  Request purchase(String subject, int price) {
    return submit(purchaseForm(subject, price));
  }

  Request submit(Client.Form purchase) {
    Client.Answer started = purchase.send();
    assertThat(started.address()).as(started.text()).contains("/instance.xhtml");
    return new Request(
        started.id(),
        started.address(),
        site.as("admin").get(started.address()).target("Approve the purchase"));
  }

  Client.Form approval(Request request) {
    return site.as("maria").form(request.task(), "Complete").type("Yes", "true");
  }

  void deploy(String model) {
    assertThat(
            site.as("admin")
                .form("models.xhtml", "Upload")
                .attach("Model file", "test.bpmn", model.getBytes(UTF_8))
                .send()
                .text())
        .contains("is deployed");
  }

  Client.Form newUser(String id) {
    return site.as("admin")
        .form("users.xhtml", "Add user")
        .type("User name", id)
        .type("Password", Site.PASSWORD);
  }

  Path file(String name, String content) throws IOException {
    return Files.writeString(site.directory.resolve(name), content);
  }

  /** Waits for the server's jobs. */
  static void eventually(ThrowingRunnable check) {
    await()
        .atMost(Duration.ofSeconds(30))
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(200))
        .ignoreExceptions()
        .untilAsserted(check);
  }

  String awaitMail(String user, String... words) {
    Supplier<Optional<String>> mail =
        () ->
            site.mailTo(user).stream()
                .filter(text -> Stream.of(words).allMatch(text::contains))
                .findFirst();
    eventually(
        () -> assertThat(mail.get()).as("%s in %s", List.of(words), site.mailTo(user)).isPresent());
    return mail.get().orElseThrow();
  }

  void awaitIncident(String subject) {
    eventually(() -> assertThat(site.as("admin").get("incidents.xhtml").text()).contains(subject));
  }
}
