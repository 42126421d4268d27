package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tokenway.example.server.Payara;
import org.tokenway.it.support.Build;
import org.tokenway.it.support.Models;
import org.tokenway.it.support.TestServer;

/** A process goes from upload to its end in the browser, with the server killed on the way. */
class RestartIT {
  private static final Pattern SHOWN_PASSWORD =
      Pattern.compile("with the password (\\S+) \\(shown only");

  @ParameterizedTest
  @EnumSource(Payara.class)
  void aTaskOutlivesTheServer(Payara payara) throws Exception {
    Path directory = Build.scratch("restart");
    Path model =
        Files.writeString(
            directory.resolve("signature.bpmn20.xml"),
            Models.around(
                "signature", "<userTask id='step' name='Sign the form' activiti:assignee='fq'/>"));
    Path archive =
        payara == Payara.SERVER
            ? Files.copy(Build.path("ear"), directory.resolve("workflow.ear"))
            : Build.example(payara);

    try (var browser = new Browser();
        var server = new TestServer(payara, directory, List.of(archive), Map.of())) {
      server.start();
      Matcher shown = SHOWN_PASSWORD.matcher(server.log());
      assertThat(shown.find()).as("the first start shows a password").isTrue();
      String adminPassword = shown.group(1);

      browser.open(server.address("/workflow/tasks.xhtml"));
      browser.signIn("admin", adminPassword);
      browser.follow("Operation");
      browser.follow("Models");
      browser.attach("Model file", model);
      browser.press("Upload");
      browser.follow("Users");
      if (payara == Payara.SERVER) {
        assertThat(browser.rows()).as("users of the deployable EAR").containsExactly("admin");
      }
      browser.type("User name", "fq");
      browser.type("Password", "correct horse");
      browser.press("Add user");
      browser.follow("New request");
      browser.follow("signature");
      browser.press("Submit");
      browser.press("Sign out");
      browser.signIn("fq", "correct horse");
      assertThat(browser.rows()).singleElement().asString().contains("Sign the form");

      server.kill();
      server.start();

      browser.open(server.address("/workflow/tasks.xhtml"));
      browser.signIn("fq", "correct horse");
      browser.follow("Sign the form");
      browser.press("Complete");
      assertThat(browser.text()).contains("You completed “Sign the form”", "Nothing to do");
      browser.follow("My requests");
      browser.follow("Involving me");
      assertThat(browser.rows()).singleElement().asString().contains("signature", "admin", "Ended");
      browser.press("Sign out");
      browser.signIn("admin", adminPassword);
      assertThat(browser.text()).contains("Inbox");
      assertThat(server.log()).doesNotContainPattern(SHOWN_PASSWORD);
    }
  }
}
