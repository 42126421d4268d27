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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.OperatorService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.api.WaitState;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** One request: what it waits for, what has happened, and what its requester can do. */
@Named("tokenwayInstance")
@RequestScoped
public class InstancePage {
  private static final int MOST_WAITS = 50;
  private static final int MOST_CALLED = 10;

  @Inject private HistoryService history;
  @Inject private TaskService tasks;
  @Inject private OperatorService operator;
  @Inject private ApprovalService approvals;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Processes processes;
  @Inject private Texts texts;
  @Inject private Formats formats;
  @Inject private Dossiers dossiers;
  @Inject private Feedback feedback;

  private @Nullable Dossier request;
  private @Nullable String caller;
  private List<InstanceRow> called = List.of();
  private List<Wait> waits = List.of();

  /**
   * One thing that the request waits for.
   *
   * @param kind the name of a {@link WaitState.Kind}
   * @param openable whether it is a task that the visitor sees
   */
  public record Wait(
      String id,
      String kind,
      String step,
      People.Holders holders,
      @Nullable Instant since,
      @Nullable Instant due,
      String detail,
      boolean aside,
      boolean openable) {}

  @PostConstruct
  void load() {
    String id = input.text("id");
    HistoricProcessInstance found =
        history.createHistoricProcessInstanceQuery().processInstanceId(id).singleResult();
    if (found == null) {
      return;
    }
    List<HistoricProcessInstance> below =
        history
            .createHistoricProcessInstanceQuery()
            .superProcessInstanceId(id)
            .listPage(0, MOST_CALLED);
    request = dossiers.of(Stream.concat(Stream.of(found), below.stream()).toList(), id);
    caller = found.getSuperProcessInstanceId();
    called = below.stream().map(each -> InstanceRow.of(each, processes, people)).toList();
    Set<String> visible =
        tasks
            .createTaskQuery()
            .rootProcessInstanceIdIn(List.of(found.getRootProcessInstanceId()))
            .listPage(0, MOST_WAITS)
            .stream()
            .map(Task::getId)
            .collect(Collectors.toSet());
    waits =
        operator.getWaitStates(id, MOST_WAITS).stream()
            .filter(wait -> !wait.isAside() || visitor.isAdministrator())
            .map(
                wait ->
                    new Wait(
                        wait.getExecutionId(),
                        wait.getKind().name(),
                        Processes.nameOr(wait.getActivityName(), wait.getActivityId()),
                        people.expect(
                            wait.getAssignee(),
                            wait.getCandidateUsers(),
                            wait.getCandidateGroups()),
                        wait.getSince(),
                        wait.getDueTime(),
                        requireNonNullElse(wait.getDetail(), ""),
                        wait.isAside(),
                        wait.getKind() == WaitState.Kind.TASK
                            && visible.contains(wait.getExecutionId())))
            .toList();
  }

  /** Returns null for an instance that the visitor has no part in, as for one that is not there. */
  public @Nullable Dossier getRequest() {
    return request;
  }

  public @Nullable String getCaller() {
    return caller;
  }

  public List<InstanceRow> getCalled() {
    return called;
  }

  public List<Wait> getWaits() {
    return waits;
  }

  /** Tells whether it is the visitor's own request, and under way. */
  public boolean isOwn() {
    InstanceRow instance = requireNonNull(request).instance();
    return caller == null
        && instance.status().equals("running")
        && visitor.is(instance.requester());
  }

  public boolean isWithdrawable() {
    return isOwn() && approvals.canWithdrawRequest(input.text("id"));
  }

  public String describe(Wait wait) {
    String key =
        wait.kind().equals("JOB") && !wait.detail().isEmpty()
            ? "wait.failedJob"
            : "wait." + wait.kind();
    return texts.get(key, people.names(wait.holders()), formats.time(wait.due()), wait.detail());
  }

  public boolean isWithPeople() {
    return waits.stream().anyMatch(wait -> wait.kind().equals(WaitState.Kind.TASK.name()));
  }

  /** Tells whether it waits for anybody but the visitor. */
  public boolean isWithOthers() {
    return waits.stream().anyMatch(this::isAnothersTask);
  }

  private boolean isAnothersTask(Wait wait) {
    return wait.kind().equals(WaitState.Kind.TASK.name())
        && !wait.holders().users().contains(visitor.getId());
  }

  public void remind() {
    feedback.run(
        "instance.reminded",
        "",
        () ->
            waits.stream()
                .filter(this::isAnothersTask)
                .forEach(task -> approvals.remind(task.id())));
  }

  public void withdraw() {
    feedback.run(
        "instance.withdrawn",
        "",
        () -> approvals.withdrawRequest(input.text("id"), input.optional("withdrawReason")));
  }

  public void cancel() {
    feedback.run(
        "instance.cancelled",
        "",
        () -> approvals.cancelRequest(input.text("id"), input.optional("ownCancelReason")));
  }
}
