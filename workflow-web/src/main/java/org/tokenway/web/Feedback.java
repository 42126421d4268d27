package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.api.SuspendedException;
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
      explain(e);
      return null;
    }
    add(FacesMessage.SEVERITY_INFO, Texts.get(confirmation, subject), "");
    FacesContext context = FacesContext.getCurrentInstance();
    context.getExternalContext().getFlash().setKeepMessages(true);
    return context.getViewRoot().getViewId() + "?faces-redirect=true&includeViewParams=true";
  }

  public void error(String text) {
    add(FacesMessage.SEVERITY_ERROR, text, "");
  }

  /** Shows what is wrong or doubtful in a model, where it is, and what to do about it. */
  void show(List<ModelProblem> problems) {
    for (ModelProblem problem : problems) {
      String place = problem.getResourceName();
      if (problem.getLine() > 0) {
        place = Texts.get("models.line", place, problem.getLine());
      }
      if (problem.getElementId() != null) {
        place = Texts.get("models.element", place, problem.getElementId());
      }
      add(
          problem.isWarning() ? FacesMessage.SEVERITY_WARN : FacesMessage.SEVERITY_ERROR,
          Texts.get(
              problem.isWarning() ? "models.warning" : "models.problem",
              place,
              problem.getMessage()),
          problem.getRemedy());
    }
  }

  private void explain(RuntimeException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof TaskAlreadyClaimedException claimed) {
      error(Texts.get("tasks.taken", claimed.getTaskAssignee()));
    } else if (failure instanceof ObjectNotFoundException) {
      error(Texts.get("error.gone"));
    } else if (failure instanceof RetryTransactionException) {
      error(Texts.get("error.busy"));
    } else if (failure instanceof SuspendedException) {
      error(Texts.get("error.suspended"));
    } else if (failure instanceof InvalidModelException invalid) {
      error(Texts.get("models.refused"));
      show(invalid.getProblems());
      show(invalid.getWarnings());
    } else if (failure instanceof NotAllowedException
        || failure instanceof InvalidArgumentException
        || failure instanceof LimitExceededException) {
      error(message);
    } else {
      LOG.log(System.Logger.Level.WARNING, "An action on a page failed", failure);
      // Any other message may tell of the application's insides.
      add(
          FacesMessage.SEVERITY_ERROR,
          Texts.get("error.failed"),
          visitor.isAdministrator() ? message : "");
    }
  }

  private static void add(FacesMessage.Severity severity, String text, String detail) {
    FacesContext.getCurrentInstance().addMessage(null, new FacesMessage(severity, text, detail));
  }
}
