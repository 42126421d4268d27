package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.testing.Bpmn.flows;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MailTest extends Scenario {
  private static final String MAIL =
      element(
          "serviceTask",
          "tell x:type='mail'",
          extensions(
              """
      <x:field name='to' expression='${to}'/><x:field name='subject' expression='About ${text}'/>
      <x:field name='html' expression='&lt;p>${text}&lt;/p>'/>"""));

  private final GreenMail server =
      new GreenMail(new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort());
  private final Properties settings = new Properties();

  @BeforeEach
  void startServer() {
    server.start();
    settings.put("mail.smtp.host", "127.0.0.1");
    settings.put("mail.smtp.port", server.getSmtp().getPort());
    settings.put("mail.smtp.localhost", "localhost");
    settings.put("mail.from", "engine@example.test");
    configuration.setMailSession(Session.getInstance(settings));
  }

  @AfterEach
  void stopServer() {
    server.stop();
  }

  @Test
  void mailGoesOutAfterTheCommitAndUsersTextStaysText() throws MessagingException, IOException {
    String id =
        run(Map.of("to", "ann@example.test", "text", "<b>größe\r\nBcc: eve@example.test"), MAIL);
    assertThat(hasEnded(id)).isTrue();
    assertThat(server.getReceivedMessages()).isEmpty();

    advance("PT0S");

    assertThat(server.getReceivedMessages()).hasSize(1);
    MimeMessage mail = server.getReceivedMessages()[0];
    assertThat(mail.getSubject()).isEqualTo("About <b>größe Bcc: eve@example.test");
    assertThat(mail.getContent().toString()).startsWith("<p>&lt;b&gt;größe");
    assertNothingIsLeft();
  }

  @Test
  void nothingIsSentForACallThatFails() {
    define("main", MAIL, service("next", "${probe.fail('no')}"), flows("tell next"));

    assertThatThrownBy(() -> start(Map.of("to", "ann@example.test", "text", "")))
        .hasMessageContaining("no");
    assertThatThrownBy(() -> start(Map.of("to", "not an address", "text", "")))
        .hasMessageContaining("'tell'");
    advance("PT0S");

    assertThat(server.getReceivedMessages()).isEmpty();
  }

  @Test
  void mailIsRetriedUntilTheServerTakesIt() {
    settings.put("mail.smtp.starttls.required", "true");
    run(Map.of("to", List.of("ann@example.test", "bob@example.test"), "text", ""), MAIL);
    assertThat(runJobs()).hasSize(1);

    settings.remove("mail.smtp.starttls.required");
    advance("PT10S");

    assertThat(server.getReceivedMessages()).hasSize(2);
  }
}
