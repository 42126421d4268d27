package org.tokenway.web.frame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.SessionScoped;
import jakarta.faces.application.FacesMessage;
import java.io.Serializable;
import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * What a session knows of the forms that it was given: the secret that proves them its own, where
 * each that succeeded has led, and what the next page is to say of it.
 */
@SessionScoped
class Submissions implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int REMEMBERED = 50;

  private final String secret = UUID.randomUUID().toString();
  private final LinkedHashMap<String, String> outcomes = new LinkedHashMap<>();
  private final ConcurrentLinkedQueue<FacesMessage> notices = new ConcurrentLinkedQueue<>();

  String newTicket() {
    return secret + UUID.randomUUID();
  }

  boolean issued(String ticket) {
    return ticket.length() > secret.length()
        && MessageDigest.isEqual(
            secret.getBytes(UTF_8), ticket.substring(0, secret.length()).getBytes(UTF_8));
  }

  /** Runs an action, unless this submission has succeeded before. A repeat waits for the first. */
  synchronized String once(String submission, Supplier<String> action) {
    if (!outcomes.containsKey(submission)) {
      outcomes.put(submission, action.get());
      if (outcomes.size() > REMEMBERED) {
        outcomes.remove(outcomes.keySet().iterator().next());
      }
    }
    return requireNonNull(outcomes.get(submission));
  }

  synchronized Optional<String> outcomeOf(String submission) {
    return Optional.ofNullable(outcomes.get(submission));
  }

  Queue<FacesMessage> notices() {
    return notices;
  }
}
