package org.tokenway.behavior;

import static java.util.stream.Collectors.joining;

import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * Writes a mail, and leaves the sending to a job of its own. So the mail goes out only if the
 * transaction commits, is retried if the mail server is away, and does not hold the process up.
 *
 * @param session the way to the mail server
 * @param fields the mail's parts, by the names in {@link #FIELDS}
 * @param senderNode a node whose behaviour is {@link Sender}
 */
public record MailBehavior(
    Session session, Map<String, Function<Execution, @Nullable Object>> fields, String senderNode)
    implements ActivityBehavior {
  /** The fields that a mail task can have. */
  public static final Set<String> FIELDS =
      Set.of("from", "to", "cc", "bcc", "subject", "text", "html", "textVar", "htmlVar", "charset");

  /** What a {@link Sender}'s job remembers: the mail, as bytes. */
  public static final String MESSAGE = "message";

  @Override
  public Step enter(Execution execution) {
    var mime = new ByteArrayOutputStream();
    execution.call(() -> compose(execution).writeTo(mime));
    execution
        .context()
        .newDetachedJob(execution.graph(), senderNode)
        .remember(MESSAGE, mime.toByteArray());
    return Step.COMPLETE;
  }

  private MimeMessage compose(Execution execution) throws MessagingException {
    var message = new MimeMessage(session);
    String charset = text("charset", execution).orElse("UTF-8");
    InternetAddress[] from = addresses("from", execution);
    if (from.length == 0) {
      message.setFrom();
    }
    message.addFrom(from);
    message.addRecipients(RecipientType.TO, addresses("to", execution));
    message.addRecipients(RecipientType.CC, addresses("cc", execution));
    message.addRecipients(RecipientType.BCC, addresses("bcc", execution));
    if (message.getAllRecipients() == null) {
      throw new MessagingException("The mail has no recipient");
    }
    message.setSubject(text("subject", execution).orElse("").replaceAll("\\R", " "), charset);
    message.setSentDate(Date.from(execution.context().clock().instant()));
    Optional<String> plain = text("text", execution).or(() -> text("textVar", execution));
    Optional<String> html = text("html", execution).or(() -> text("htmlVar", execution));
    if (plain.isPresent() && html.isPresent()) {
      message.setContent(
          new MimeMultipart(
              "alternative",
              part(plain.get(), charset, "plain"),
              part(html.get(), charset, "html")));
    } else {
      message.setText(
          html.or(() -> plain).orElse(""), charset, html.isPresent() ? "html" : "plain");
    }
    return message;
  }

  private static MimeBodyPart part(String text, String charset, String subtype)
      throws MessagingException {
    var part = new MimeBodyPart();
    part.setText(text, charset, subtype);
    return part;
  }

  /** Rebuilds each address from its parts, so that no line break in a name can reach a header. */
  private InternetAddress[] addresses(String field, Execution execution) throws MessagingException {
    InternetAddress[] addresses = InternetAddress.parse(text(field, execution).orElse(""), true);
    for (InternetAddress address : addresses) {
      address.validate();
      if (address.getAddress().chars().anyMatch(Character::isISOControl)) {
        throw new MessagingException("An address in '" + field + "' contains a control character");
      }
      String name = address.getPersonal();
      execution.call(
          () -> address.setPersonal(name == null ? null : name.replaceAll("\\R", " "), "UTF-8"));
    }
    return addresses;
  }

  private Optional<String> text(String field, Execution execution) {
    return Optional.ofNullable(fields.get(field))
        .map(source -> source.apply(execution))
        .map(
            value ->
                value instanceof Collection<?> several
                    ? several.stream().map(String::valueOf).collect(joining(","))
                    : value.toString());
  }

  /** The job that sends a mail. */
  public record Sender(Session session) implements ActivityBehavior {
    @Override
    public Step enter(Execution job) {
      byte[] mime = job.recall(MESSAGE, byte[].class).orElseThrow();
      job.call(() -> Transport.send(new MimeMessage(session, new ByteArrayInputStream(mime))));
      return Execution::remove;
    }
  }

  @Override
  public boolean hasEffect() {
    return true;
  }
}
