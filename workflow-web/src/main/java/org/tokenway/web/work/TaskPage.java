package org.tokenway.web.work;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalOperation;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormService;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.Signers;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;

/** One task, open or ended, with all that is needed to decide on it. */
@Named("tokenwayTask")
@RequestScoped
public class TaskPage {
  @Inject private HistoryService history;
  @Inject private ApprovalService approvals;
  @Inject private FormService formService;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Forms forms;
  @Inject private Dossiers dossiers;
  @Inject private Timeline timeline;
  @Inject private Colleagues colleagues;

  private @Nullable View task;
  private Set<ApprovalOperation> allowed = Set.of();
  private @Nullable Form form;
  private @Nullable Signers signers;
  private List<Choice> returnTargets = List.of();
  private List<Choice> jumpTargets = List.of();
  private boolean withdrawable;

  /** What the page shows of any task. */
  public record View(
      String id,
      String name,
      @Nullable String description,
      String status,
      People.Holders holders,
      @Nullable String lender,
      int priority,
      Instant created,
      @Nullable Instant due,
      @Nullable Instant ended,
      Dossier request) {}

  @PostConstruct
  void load() {
    HistoricTaskInstance found =
        history.createHistoricTaskInstanceQuery().taskId(input.text("id")).singleResult();
    try {
      if (found != null) {
        load(found);
      }
    } catch (ObjectNotFoundException takenMeanwhile) {
      task = null;
    }
  }

  private void load(HistoricTaskInstance found) {
    String id = found.getId();
    boolean open = found.getEndTime() == null;
    task =
        new View(
            id,
            Processes.nameOr(found.getName(), found.getTaskDefinitionKey()),
            found.getDescription(),
            open && found.isReturned() ? "returned" : TasksPage.statusOf(found),
            people.expectHolders(found),
            found.isDelegated() ? people.expect(found.getOwner()) : null,
            found.getPriority(),
            found.getCreateTime(),
            found.getDueDate(),
            found.getEndTime(),
            dossiers.ofTask(found));
    if (!open) {
      withdrawable = approvals.canWithdraw(id);
      return;
    }
    allowed = approvals.getAllowedOperations(id);
    form = forms.of(() -> formService.getTaskFormData(id), isDecidable());
    if (can("ADD_SIGNER") || can("VOTE")) {
      signers = approvals.getSigners(id);
      Stream.of(signers.getSigned(), signers.getOpen(), signers.getWaiting())
          .flatMap(List::stream)
          .forEach(people::expect);
    }
    if (can("RETURN")) {
      returnTargets = approvals.getReturnTargets(id).stream().map(Choice::of).toList();
    }
    if (can("JUMP")) {
      jumpTargets = approvals.getJumpTargets(id).stream().map(Choice::of).toList();
    }
  }

  /** Returns null for a task that the visitor may not see, as for one that is not there. */
  public @Nullable View getTask() {
    return task;
  }

  public String getWhyMissing() {
    return colleagues.whoWasFirst(input.text("id")).orElseGet(() -> texts.get("task.missing"));
  }

  public boolean can(String operation) {
    return allowed.contains(ApprovalOperation.valueOf(operation));
  }

  public boolean isDecidable() {
    return can("COMPLETE") || can("RESOLVE");
  }

  public boolean isWithdrawable() {
    return withdrawable;
  }

  public @Nullable Form getForm() {
    return form;
  }

  /**
   * Tells whether the task's form has all of the start form, which then needs showing only once.
   */
  public boolean isCorrectingRequest() {
    return form != null
        && form.fields().stream()
            .map(Form.Field::id)
            .toList()
            .containsAll(
                requireNonNull(task).request().form().fields().stream()
                    .map(Form.Field::id)
                    .toList());
  }

  /** Says why the task is with the visitor, or cannot be worked on, where that is not plain. */
  public String getNotice() {
    View shown = requireNonNull(task);
    if (shown.ended() == null && shown.request().instance().status().equals("suspended")) {
      return texts.get("task.suspended");
    } else if (shown.ended() == null && shown.lender() != null) {
      return texts.get("task.lent", people.name(shown.lender()));
    }
    return shown.request().timeline().stream()
        .filter(
            event ->
                shown.status().equals("returned") && Timeline.SENDING_BACK.contains(event.kind()))
        .reduce((earlier, later) -> later)
        .map(event -> timeline.sentence(event) + "\n" + requireNonNullElse(event.remark(), ""))
        .orElse("");
  }

  /** Returns the signers of a step that has several, and otherwise null. */
  public @Nullable Signers getSigners() {
    return signers == null
            || signers.getSigned().size() + signers.getOpen().size() + signers.getWaiting().size()
                < 2
        ? null
        : signers;
  }

  public String getApprovals() {
    return texts.get(
        "task.approvalsOf", requireNonNull(signers).getApprovals(), signers.getRequiredApprovals());
  }

  public String getYetToSign() {
    return people.names(new People.Holders(yetToSign().toList(), List.of()));
  }

  private Stream<String> yetToSign() {
    return Stream.ofNullable(getSigners())
        .flatMap(all -> Stream.concat(all.getOpen().stream(), all.getWaiting().stream()));
  }

  /** Returns the other signers who have yet to sign. */
  public List<Choice> getRemovableSigners() {
    return yetToSign()
        .filter(user -> !requireNonNull(task).holders().users().contains(user))
        .map(user -> new Choice(user, people.name(user)))
        .toList();
  }

  /** Returns where the request can be sent back to. An empty value stands for its requester. */
  public List<Choice> getReturnTargets() {
    return Stream.concat(
            can("RETURN_TO_REQUESTER")
                ? Stream.of(
                    new Choice(
                        "",
                        texts.get(
                            "task.theRequester",
                            people.name(requireNonNull(task).request().instance().requester()))))
                : Stream.empty(),
            returnTargets.stream())
        .toList();
  }

  public List<Choice> getJumpTargets() {
    return jumpTargets;
  }
}
