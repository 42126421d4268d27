package org.tokenway.web.work;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.TaskFilters;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Visitor;

/** The inbox. The database searches, filters, sorts and pages it. */
@Named("tokenwayTasks")
@RequestScoped
public class TasksPage {
  private static final int SUMMARY_LENGTH = 140;

  @Inject private TaskService tasks;
  @Inject private HistoryService history;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Processes processes;
  private final Map<String, HistoricProcessInstance> requests = new HashMap<>();
  private @Nullable Listing<Row> listing;

  /** One task. Its time is when it came or, once it has ended, when it did. */
  public record Row(
      String id,
      String name,
      String summary,
      String definitionId,
      String requestId,
      People.Holders holders,
      int priority,
      Instant time,
      @Nullable Instant due,
      String status) {}

  public Listing<Row> getListing() {
    if (listing == null) {
      listing = find();
      Set<String> ids = listing.rows().stream().map(Row::requestId).collect(Collectors.toSet());
      for (var request :
          history.createHistoricProcessInstanceQuery().processInstanceIds(ids).list()) {
        requests.put(request.getId(), request);
        people.expect(request.getStartUserId());
      }
    }
    return listing;
  }

  /**
   * Returns the processes to filter by. An approver may have tasks in some that only others start.
   */
  public List<Choice> getProcessChoices() {
    var choices = new LinkedHashMap<String, Choice>();
    processes.getChoices().forEach(choice -> choices.put(choice.value(), choice));
    for (Row row : getListing().rows()) {
      requestOf(row)
          .filter(request -> request.getProcessDefinitionId().equals(row.definitionId()))
          .map(ProcessInstance::getProcessDefinitionKey)
          .ifPresent(
              key -> choices.putIfAbsent(key, new Choice(key, processes.name(row.definitionId()))));
    }
    Optional.ofNullable(input.optional("process"))
        .ifPresent(key -> choices.putIfAbsent(key, new Choice(key, key)));
    return List.copyOf(choices.values());
  }

  public String getTab() {
    return Set.of("mine", "groups", "copied", "done").contains(input.text("tab"))
        ? input.text("tab")
        : "open";
  }

  public boolean isWorkable() {
    return !Set.of("copied", "done").contains(getTab());
  }

  public boolean isFiltered() {
    return Stream.of("search", "process", "only").anyMatch(name -> input.optional(name) != null);
  }

  private Listing<Row> find() {
    String me = visitor.getId();
    return switch (getTab()) {
      case "mine" -> open(tasks.createTaskQuery().taskCandidateOrAssigned(me).taskAssigned());
      case "groups" -> open(tasks.createTaskQuery().taskCandidateUser(me));
      case "copied" ->
          any(
              history.createHistoricTaskInstanceQuery().taskCopiedTo(me),
              TaskFilters::orderByTaskCreateTime);
      case "done" ->
          any(
              history.createHistoricTaskInstanceQuery().taskAssignee(me).finished(),
              HistoricTaskInstanceQuery::orderByHistoricTaskInstanceEndTime);
      default -> open(tasks.createTaskQuery().taskCandidateOrAssigned(me));
    };
  }

  private Listing<Row> open(TaskQuery query) {
    return Listing.of(
        sorted(filtered(query), TaskFilters::orderByTaskCreateTime),
        input,
        task ->
            row(
                task,
                task.getCreateTime(),
                task.isSuspended()
                    ? "suspended"
                    : task.isDelegated() ? "delegated" : task.isReturned() ? "returned" : ""));
  }

  private Listing<Row> any(
      HistoricTaskInstanceQuery query, UnaryOperator<HistoricTaskInstanceQuery> byTime) {
    return Listing.of(
        sorted(filtered(query), byTime),
        input,
        task ->
            row(task, requireNonNullElse(task.getEndTime(), task.getCreateTime()), statusOf(task)));
  }

  /** Returns the key of the text and style that show what became of a task. */
  static String statusOf(HistoricTaskInstance task) {
    if (task.getEndTime() == null) {
      return "open";
    }
    return switch (requireNonNullElse(task.getDeleteReason(), "")) {
      case "" -> "done";
      case "Returned", "Rejected" -> "sentBack";
      default -> "cancelled";
    };
  }

  private <Q extends TaskFilters<Q, ?>> Q filtered(Q query) {
    Optional.ofNullable(input.optional("process")).ifPresent(query::processDefinitionKey);
    query.taskMatches(Formats.shortened(input.text("search"), SUMMARY_LENGTH));
    return switch (input.text("only")) {
      case "overdue" -> query.taskDueBefore(Instant.now());
      case "dueSoon" -> query.taskDueBefore(Instant.now().plus(Duration.ofDays(7)));
      case "high" -> query.taskMinPriority(TaskInfo.DEFAULT_PRIORITY + 1);
      default -> query;
    };
  }

  private <Q extends TaskFilters<Q, ?>> Q sorted(Q query, UnaryOperator<Q> byTime) {
    return switch (input.text("sort")) {
      case "oldest" -> byTime.apply(query);
      case "due" -> query.orderByTaskDueDate();
      case "priority" -> query.orderByTaskPriority().desc();
      case "name" -> query.orderByTaskName();
      default -> byTime.apply(query).desc();
    };
  }

  private Row row(TaskInfo task, Instant time, String status) {
    return new Row(
        task.getId(),
        Processes.nameOr(task.getName(), task.getTaskDefinitionKey()),
        Formats.shortened(requireNonNullElse(task.getDescription(), "").strip(), SUMMARY_LENGTH),
        processes.expect(task.getProcessDefinitionId()),
        task.getRootProcessInstanceId(),
        people.expectHolders(task),
        task.getPriority(),
        time,
        task.getDueDate(),
        status);
  }

  public String requesterOf(Row row) {
    return people.name(requestOf(row).map(ProcessInstance::getStartUserId).orElse(null));
  }

  public String referenceOf(Row row) {
    return requestOf(row).map(ProcessInstance::getBusinessKey).orElse("");
  }

  private Optional<HistoricProcessInstance> requestOf(Row row) {
    return Optional.ofNullable(requests.get(row.requestId()));
  }
}
