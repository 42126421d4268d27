package org.tokenway.web.frame;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.api.SuspendedException;
import org.tokenway.api.TaskAlreadyClaimedException;

/** Says why the engine has refused a call. */
@RequestScoped
public class Explanations {
  private static final System.Logger LOG = System.getLogger(Explanations.class.getName());

  @Inject private Visitor visitor;
  @Inject private Texts texts;
  @Inject private People people;

  public List<FacesMessage> of(RuntimeException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof TaskAlreadyClaimedException claimed) {
      return error(texts.get("task.takenBy", people.name(claimed.getTaskAssignee())), "");
    } else if (failure instanceof ObjectNotFoundException) {
      return error(texts.get("error.gone"), visitor.isAdministrator() ? message : "");
    } else if (failure instanceof RetryTransactionException) {
      return error(texts.get("error.busy"), "");
    } else if (failure instanceof SuspendedException) {
      return error(texts.get("error.suspended"), "");
    } else if (failure instanceof InvalidModelException invalid) {
      return Stream.of(
              error(texts.get("models.refused"), ""),
              of(invalid.getProblems()),
              of(invalid.getWarnings()))
          .flatMap(List::stream)
          .toList();
    } else if (failure instanceof NotAllowedException
        || failure instanceof InvalidArgumentException
        || failure instanceof LimitExceededException) {
      return error(texts.get("error.refused"), message);
    }
    LOG.log(System.Logger.Level.WARNING, "An action on a page failed", failure);
    // Any other message may tell of the application's insides.
    return error(texts.get("error.failed"), visitor.isAdministrator() ? message : "");
  }

  /** Says what is wrong or doubtful in a model, where it is, and what to do about it. */
  public List<FacesMessage> of(List<ModelProblem> problems) {
    return problems.stream()
        .map(
            problem ->
                new FacesMessage(
                    problem.isWarning() ? FacesMessage.SEVERITY_WARN : FacesMessage.SEVERITY_ERROR,
                    texts.get(
                        problem.isWarning() ? "models.warning" : "models.problem",
                        placeOf(problem),
                        problem.getMessage()),
                    problem.getRemedy()))
        .toList();
  }

  private String placeOf(ModelProblem problem) {
    String file = problem.getResourceName();
    String line = problem.getLine() > 0 ? texts.get("models.line", file, problem.getLine()) : file;
    return problem.getElementId() == null
        ? line
        : texts.get("models.element", line, problem.getElementId());
  }

  private static List<FacesMessage> error(String text, String detail) {
    return List.of(new FacesMessage(FacesMessage.SEVERITY_ERROR, text, detail));
  }
}
