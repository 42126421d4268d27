package org.tokenway.web.work;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.function.Consumer;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Explanations;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/**
 * Claims or reassigns the tasks that are ticked in the inbox. One that fails does not stop the
 * rest.
 */
@Named("tokenwaySelectedTasks")
@RequestScoped
public class SelectedTasks {
  @Inject private TaskService tasks;
  @Inject private ApprovalService approvals;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  @Inject private Explanations explanations;
  @Inject private Colleagues colleagues;

  /** Returns the ids that were ticked in a form that was refused, with spaces between them. */
  public String getTicked() {
    return String.join(" ", input.ticked("task"));
  }

  public void claim() {
    feedback.attempt(() -> each("tasks.claimed", "", id -> tasks.claim(id, visitor.getId())));
  }

  public void reassign() {
    feedback.attempt(
        () -> {
          String user = people.chosenIn("newAssignee");
          return each(
              "tasks.reassigned", people.name(user), id -> approvals.reassign(id, user, null));
        });
  }

  private String each(String confirmation, String person, Consumer<String> action) {
    List<String> ids = input.ticked("task");
    if (ids.isEmpty()) {
      throw new Refusal(null, "tasks.noneTicked");
    }
    int done = 0;
    for (String id : ids) {
      try {
        action.accept(id);
        done++;
      } catch (RuntimeException failure) {
        colleagues
            .whoWasFirst(id)
            .map(first -> List.of(new FacesMessage(FacesMessage.SEVERITY_ERROR, first, "")))
            .orElseGet(() -> explanations.of(failure))
            .forEach(feedback::showNext);
      }
    }
    if (done > 0) {
      feedback.confirm(texts.get(confirmation, done, person));
    }
    return addresses.getCurrent();
  }
}
