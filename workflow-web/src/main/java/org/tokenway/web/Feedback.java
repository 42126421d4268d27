package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.api.TaskAlreadyClaimedException;

/** Runs what a button asks for, and tells the visitor how it went. */
@RequestScoped
public class Feedback {
  private static final System.Logger LOG = System.getLogger(Feedback.class.getName());

  @Inject private Visitor visitor;

  /**
   * Runs an action. Success loads the page afresh, so that a reload repeats nothing; a failure
   * stays on it, so that the input is kept.
   *
   * @param confirmation the key of the text that confirms success
   * @param subject what that text names
   * @return the outcome for Faces to navigate by, which is null after a failure
   */
  @Nullable String of(String confirmation, String subject, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      explain(e).forEach(this::error);
      return null;
    }
    add(FacesMessage.SEVERITY_INFO, Texts.get(confirmation, subject));
    FacesContext context = FacesContext.getCurrentInstance();
    context.getExternalContext().getFlash().setKeepMessages(true);
    return context.getViewRoot().getViewId() + "?faces-redirect=true&includeViewParams=true";
  }

  public void error(String text) {
    add(FacesMessage.SEVERITY_ERROR, text);
  }

  private List<String> explain(RuntimeException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof TaskAlreadyClaimedException claimed) {
      return List.of(Texts.get("tasks.taken", claimed.getTaskAssignee()));
    }
    if (failure instanceof ObjectNotFoundException) {
      return List.of(Texts.get("error.gone"));
    }
    if (failure instanceof RetryTransactionException) {
      return List.of(Texts.get("error.busy"));
    }
    if (failure instanceof InvalidModelException invalid) {
      Stream<String> problems = invalid.getProblems().stream().map(ModelProblem::toString);
      return Stream.concat(Stream.of(Texts.get("models.refused")), problems).toList();
    }
    if (failure instanceof NotAllowedException
        || failure instanceof InvalidArgumentException
        || failure instanceof LimitExceededException) {
      return List.of(message);
    }
    LOG.log(System.Logger.Level.WARNING, "An action on a page failed", failure);
    // Any other message may tell of the application's insides.
    return visitor.isAdministrator()
        ? List.of(Texts.get("error.failed"), message)
        : List.of(Texts.get("error.failed"));
  }

  private static void add(FacesMessage.Severity severity, String text) {
    FacesContext.getCurrentInstance().addMessage(null, new FacesMessage(severity, text, ""));
  }
}
