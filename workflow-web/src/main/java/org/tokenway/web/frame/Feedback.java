package org.tokenway.web.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.faces.event.PhaseEvent;
import jakarta.faces.event.PhaseId;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs what a button asks for, at most once, and tells the visitor how it went. */
@Named("tokenwayFeedback")
@RequestScoped
public class Feedback {
  private static final String TICKET = "ticket";

  @Inject private Submissions submissions;
  @Inject private HttpServletRequest request;
  @Inject private Addresses addresses;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Explanations explanations;
  private final Map<String, String> problems = new HashMap<>();

  /** Returns what a form must send back, to show that it came from this session's own page. */
  public String getTicket() {
    return submissions.newTicket();
  }

  /** Lets a form go no further if another site has sent it, or an earlier session. */
  public void checkTicket(PhaseEvent event) {
    if (event.getPhaseId().equals(PhaseId.APPLY_REQUEST_VALUES)
        && !submissions.issued(input.text(TICKET))) {
      event
          .getFacesContext()
          .getExternalContext()
          .setResponseStatus(HttpServletResponse.SC_FORBIDDEN);
      event.getFacesContext().renderResponse();
      error(texts.get("error.expired"), "");
    }
  }

  /** Returns what is the same when a form is sent twice, and differs otherwise. */
  public String submissionKey() {
    var sent = new StringBuilder();
    new TreeMap<>(request.getParameterMap())
        .forEach((name, values) -> sent.append(name).append(List.of(values)));
    return UUID.nameUUIDFromBytes(sent.toString().getBytes(UTF_8)).toString();
  }

  /** Runs an action, and loads the page afresh. */
  public void run(String confirmation, Object subject, Runnable action) {
    runAndGo(confirmation, subject, addresses.getCurrent(), action);
  }

  public void runAndGo(String confirmation, Object subject, String next, Runnable action) {
    attempt(
        () -> {
          action.run();
          confirm(texts.get(confirmation, subject));
          return next;
        });
  }

  /**
   * Runs an action that returns the next address. Success goes there, so that a reload repeats
   * nothing; a failure stays on the page, so that the input is kept.
   */
  public void attempt(Supplier<String> action) {
    try {
      redirect(submissions.once(submissionKey(), action));
    } catch (Refusal refusal) {
      String text = texts.get(refusal.key, refusal.subject);
      if (refusal.field != null) {
        problems.put(refusal.field, text);
      }
      error(refusal.field == null ? text : texts.get("error.fields"), "");
    } catch (RuntimeException failure) {
      explanations.of(failure).forEach(Feedback::show);
    }
  }

  /** Returns what is wrong with each field, by its name. */
  public Map<String, String> getProblems() {
    return problems;
  }

  public void error(String text, String detail) {
    show(new FacesMessage(FacesMessage.SEVERITY_ERROR, text, detail));
  }

  public void confirm(String text) {
    showNext(new FacesMessage(FacesMessage.SEVERITY_INFO, text, ""));
  }

  /** Has the next page show a message. */
  public void showNext(FacesMessage message) {
    submissions.notices().add(message);
  }

  /** Shows what earlier actions have left, and accounts for a form whose button has since gone. */
  void beforeRendering(FacesContext context) {
    if (context.isPostback()
        && !context.getPartialViewContext().isAjaxRequest()
        && context.getMessageList().isEmpty()) {
      submissions
          .outcomeOf(submissionKey())
          .ifPresentOrElse(Feedback::redirect, () -> error(texts.get("error.changed"), ""));
    } else if (!context.isPostback()) {
      Stream.generate(submissions.notices()::poll)
          .takeWhile(Objects::nonNull)
          .forEach(Feedback::show);
    }
  }

  private static void show(FacesMessage message) {
    FacesContext.getCurrentInstance().addMessage(null, message);
  }

  private static void redirect(String address) {
    try {
      FacesContext.getCurrentInstance().getExternalContext().redirect(address);
    } catch (IOException gone) {
      throw new UncheckedIOException(gone);
    }
  }
}
