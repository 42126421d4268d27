package org.tokenway.web.work;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.function.Consumer;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.TaskFormSubmission;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Visitor;

/**
 * What the buttons of a task's page do. An action that ends the visitor's part leads to the inbox.
 */
@Named("tokenwayTaskActions")
@RequestScoped
public class TaskActions {
  @Inject private TaskService tasks;
  @Inject private ApprovalService approvals;
  @Inject private FormService formService;
  @Inject private TaskPage page;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Forms forms;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  @Inject private Colleagues colleagues;

  public void claim() {
    stay("task.claimed", id -> tasks.claim(id, visitor.getId()));
  }

  public void release() {
    leave("task.released", id -> approvals.release(id, null));
  }

  public void submit() {
    leave(
        page.can("RESOLVE")
            ? "task.resolved"
            : page.can("RESUBMIT") ? "task.resubmitted" : "task.completed",
        id -> handIn(id, TaskFormSubmission::submit));
  }

  public void vote(boolean approve) {
    leave(
        approve ? "task.approved" : "task.declined", id -> handIn(id, form -> form.vote(approve)));
  }

  public void save() {
    stay("task.saved", id -> handIn(id, TaskFormSubmission::save));
  }

  private void handIn(String id, Consumer<TaskFormSubmission> how) {
    forms.submit(
        requireNonNull(page.getForm()),
        values -> {
          TaskFormSubmission filled =
              formService
                  .fillTaskForm(id, values)
                  .locale(visitor.getLocale())
                  .comment(input.optional("remark"));
          how.accept(filled);
          return filled;
        });
  }

  public void sendBack() {
    leave(
        "task.sentBack",
        id -> {
          String reason = input.required("returnReason");
          if (input.text("returnTarget").isEmpty()) {
            approvals.returnToRequester(id, reason);
          } else {
            approvals.returnTo(id, input.exact("returnTarget"), reason);
          }
        });
  }

  public void reject() {
    leave("task.sentBack", id -> approvals.reject(id, input.required("rejectReason")));
  }

  public void reassign() {
    leave(
        "task.reassigned",
        id ->
            approvals.reassign(id, people.chosenIn("assignee"), input.optional("reassignReason")));
  }

  public void delegate() {
    leave(
        "task.delegated",
        id ->
            approvals.delegate(
                id, people.chosenIn("delegateUser"), input.optional("delegateReason")));
  }

  public void addSigner() {
    SignerPosition position = SignerPosition.valueOf(input.text("position"));
    Consumer<String> add =
        id ->
            approvals.addSigner(
                id, people.chosenIn("signer"), position, input.optional("signerReason"));
    act(
        "task.signerAdded",
        position == SignerPosition.BEFORE ? addresses.of("tasks") : addresses.getCurrent(),
        add);
  }

  public void removeSigner() {
    stay(
        "task.signerRemoved",
        id -> approvals.removeSigner(id, input.required("formerSigner"), null));
  }

  public void copy() {
    stay(
        "task.copied",
        id ->
            approvals.copyTo(id, List.of(people.chosenIn("reader")), input.optional("copyReason")));
  }

  public void jump() {
    leave(
        "task.jumped",
        id -> approvals.jump(id, input.exact("jumpTarget"), null, input.required("jumpReason")));
  }

  public void withdraw() {
    leave("task.withdrawn", id -> approvals.withdraw(id, input.optional("withdrawReason")));
  }

  private void stay(String confirmation, Consumer<String> action) {
    act(confirmation, addresses.getCurrent(), action);
  }

  private void leave(String confirmation, Consumer<String> action) {
    act(confirmation, addresses.of("tasks"), action);
  }

  private void act(String confirmation, String next, Consumer<String> action) {
    TaskPage.View task = requireNonNull(page.getTask());
    feedback.runAndGo(
        confirmation,
        task.name(),
        next,
        () -> {
          try {
            action.accept(task.id());
          } catch (ObjectNotFoundException gone) {
            String first = colleagues.whoWasFirst(task.id()).orElseThrow(() -> gone);
            throw new Refusal(null, "asGiven", first);
          }
        });
  }
}
