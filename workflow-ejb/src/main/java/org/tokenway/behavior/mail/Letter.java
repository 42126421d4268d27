package org.tokenway.behavior.mail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.User;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Texts;

/** The mail about one task, in each recipient's language. */
final class Letter {
  private static final int MAX_VALUE_LENGTH = 300;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm VV", Locale.ROOT);

  private final String occasion;
  private final String taskName;
  private final Clock clock;
  private final Map<String, @Nullable String> facts = new LinkedHashMap<>();
  private final @Nullable String link;

  /**
   * Collects what is the same for everybody.
   *
   * @param occasion the key of the subject in the bundle
   */
  Letter(ActiveTask task, String occasion, @Nullable String pagesAddress) {
    Execution execution = task.getExecution();
    Instant due = task.getDueDate();
    this.occasion = occasion;
    this.taskName = oneLine(requireNonNullElse(task.getName(), task.getTaskDefinitionKey()));
    this.clock = execution.context().clock();
    this.link =
        pagesAddress == null
            ? null
            : pagesAddress.replaceFirst("/+$", "") + "/task.xhtml?id=" + task.getId();
    facts.put("task", taskName);
    facts.put(
        "request",
        Optional.ofNullable(execution.getProcessBusinessKey())
            .orElse(execution.root().getProcessBusinessKey()));
    facts.put("requester", execution.requester().map(id -> nameOf(id, execution)).orElse(null));
    facts.put("due", due == null ? null : TIME.format(due.atZone(clock.getZone())));
  }

  private static String nameOf(String userId, Execution execution) {
    String name =
        execution.context().store().identities().user(userId).stream()
            .flatMap(user -> Stream.of(user.getFirstName(), user.getLastName()))
            .filter(Objects::nonNull)
            .collect(joining(" "));
    return name.isBlank() ? userId : name + " (" + userId + ")";
  }

  /** Returns the message as it goes over the wire. */
  byte[] to(User user, Session session) throws MessagingException, IOException {
    ResourceBundle texts =
        ResourceBundle.getBundle(
            "org.tokenway.behavior.mail.texts",
            user.getLocale() != null && user.getLocale().getLanguage().equals("zh")
                ? Locale.CHINESE
                : Locale.ROOT,
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    var body =
        new StringJoiner("\r\n", "", "\r\n").add(texts.getString(occasion + ".text")).add("");
    facts.forEach(
        (key, value) -> {
          if (value != null) {
            body.add(texts.getString(key).formatted(oneLine(value)));
          }
        });
    if (link != null) {
      body.add("").add(link);
    }
    var message = new MimeMessage(session);
    message.setFrom();
    message.setRecipient(RecipientType.TO, addressOf(user));
    message.setSubject(texts.getString(occasion).formatted(taskName), "UTF-8");
    message.setSentDate(Date.from(clock.instant()));
    message.setHeader("Auto-Submitted", "auto-generated");
    message.setText(body.toString(), "UTF-8");
    var mime = new ByteArrayOutputStream();
    message.writeTo(mime);
    return mime.toByteArray();
  }

  /** Takes one bare address, so that neither a list nor a line break can reach the header. */
  private static InternetAddress addressOf(User user) throws AddressException {
    var given = new InternetAddress(requireNonNull(user.getEmail()).strip(), true);
    if (given.isGroup() || given.getAddress().chars().anyMatch(Character::isISOControl)) {
      throw new AddressException("Not one address");
    }
    return new InternetAddress(given.getAddress(), true);
  }

  /** Keeps users' text from adding a header, or a line that looks like the engine's own. */
  private static String oneLine(String text) {
    return Texts.mended(text, MAX_VALUE_LENGTH).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
  }
}
