package org.tokenway.web;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.Task;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.TaskService;

/** The visitor's tasks, and those that the visitor can claim. */
@Named("tokenwayTasks")
@ViewScoped
public class TasksPage implements Serializable {
  private static final long serialVersionUID = 1L;

  @Inject private Feedback feedback;
  @Inject private TaskService tasks;
  @Inject private Visitor visitor;
  @Inject private ProcessNames processes;

  private final LazyDataModel<Row> rows = new Paged<>(this::inbox, this::row);

  /** One task. */
  public record Row(
      String id,
      String name,
      @Nullable String description,
      String process,
      Instant created,
      @Nullable Instant due,
      boolean mine,
      boolean offered,
      boolean suspended,
      @Nullable String delegatedBy)
      implements Serializable {}

  public LazyDataModel<Row> getRows() {
    return rows;
  }

  public @Nullable String claim(Row task) {
    return feedback.of("tasks.claimed", task.name(), () -> tasks.claim(task.id(), visitor.getId()));
  }

  public @Nullable String giveBack(Row task) {
    return feedback.of("tasks.givenBack", task.name(), () -> tasks.unclaim(task.id()));
  }

  public @Nullable String complete(Row task) {
    return feedback.of("tasks.completed", task.name(), () -> tasks.complete(task.id()));
  }

  public @Nullable String resolve(Row task) {
    return feedback.of("tasks.resolved", task.name(), () -> tasks.resolveTask(task.id()));
  }

  private TaskQuery inbox() {
    return tasks
        .createTaskQuery()
        .taskCandidateOrAssigned(visitor.getId())
        .orderByTaskCreateTime()
        .desc();
  }

  private Row row(Task task) {
    return new Row(
        task.getId(),
        ProcessNames.nameOr(task.getName(), task.getTaskDefinitionKey()),
        task.getDescription(),
        processes.byId(task.getProcessDefinitionId()),
        task.getCreateTime(),
        task.getDueDate(),
        task.getAssignee() != null,
        !task.getCandidateUsers().isEmpty() || !task.getCandidateGroups().isEmpty(),
        task.isSuspended(),
        task.isDelegated() ? task.getOwner() : null);
  }
}
