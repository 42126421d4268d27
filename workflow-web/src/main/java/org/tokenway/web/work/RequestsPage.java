package org.tokenway.web.work;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Visitor;

/** The visitor's requests, each with who has it and since when. */
@Named("tokenwayRequests")
@RequestScoped
public class RequestsPage {
  private static final int TASKS_OF_A_PAGE = 400;
  private static final int TASKS_OF_A_ROW = 4;

  @Inject private HistoryService history;
  @Inject private TaskService tasks;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Processes processes;
  private final Map<String, List<Step>> steps = new HashMap<>();
  private @Nullable Listing<InstanceRow> listing;

  /** An open task of a request. */
  public record Step(String name, People.Holders holders, Instant since) {}

  public String getTab() {
    return Set.of("running", "ended", "involved").contains(input.text("tab"))
        ? input.text("tab")
        : "all";
  }

  public Listing<InstanceRow> getListing() {
    if (listing == null) {
      listing =
          Listing.of(requests(), input, instance -> InstanceRow.of(instance, processes, people));
      tasks
          .createTaskQuery()
          .taskRequestedBy(visitor.getId())
          .rootProcessInstanceIdIn(listing.rows().stream().map(InstanceRow::id).toList())
          .orderByTaskCreateTime()
          .listPage(0, TASKS_OF_A_PAGE)
          .forEach(this::add);
    }
    return listing;
  }

  private HistoricProcessInstanceQuery requests() {
    HistoricProcessInstanceQuery query =
        history
            .createHistoricProcessInstanceQuery()
            .excludeSubprocesses(true)
            .processInstanceBusinessKeyMatches(input.text("search"))
            .orderByProcessInstanceStartTime()
            .desc();
    return switch (getTab()) {
      case "running" -> query.startedBy(visitor.getId()).unfinished();
      case "ended" -> query.startedBy(visitor.getId()).finished();
      case "involved" -> query.involvedUser(visitor.getId());
      default -> query.startedBy(visitor.getId());
    };
  }

  private void add(Task task) {
    List<Step> open =
        steps.computeIfAbsent(task.getRootProcessInstanceId(), none -> new ArrayList<>());
    if (open.size() < TASKS_OF_A_ROW) {
      open.add(
          new Step(
              Processes.nameOr(task.getName(), task.getTaskDefinitionKey()),
              people.expectHolders(task),
              task.getCreateTime()));
    }
  }

  public List<Step> stepsOf(InstanceRow request) {
    return steps.getOrDefault(request.id(), List.of());
  }
}
