package org.tokenway.web.operate;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Processes;

/** One version of a process, with what waits where. */
@Named("tokenwayModel")
@RequestScoped
public class ModelPage {
  @Inject private RepositoryService repository;
  @Inject private OperatorService operator;
  @Inject private Input input;
  @Inject private Feedback feedback;
  private @Nullable DefinitionRow definition;
  private List<Row> steps = List.of();
  private boolean withOtherVersions;

  /** An element at which something waits. */
  public record Row(
      String name, long waiting, long incidents, Duration average, Duration longest) {}

  @PostConstruct
  void load() {
    List<ProcessDefinition> found =
        repository.createProcessDefinitionQuery().processDefinitionId(input.text("id")).list();
    for (DefinitionRow row : DefinitionRow.of(found, repository, operator)) {
      definition = row;
      withOtherVersions =
          repository.createProcessDefinitionQuery().processDefinitionKey(row.key()).count() > 1;
      steps =
          operator.getActivityStatistics(row.id()).stream()
              .map(
                  step ->
                      new Row(
                          Processes.nameOr(step.getActivityName(), step.getActivityId()),
                          step.getWaiting(),
                          step.getIncidents(),
                          step.getAverageWait(),
                          step.getLongestWait()))
              .toList();
    }
  }

  public @Nullable DefinitionRow getDefinition() {
    return definition;
  }

  public List<Row> getSteps() {
    return steps;
  }

  public boolean isWithOtherVersions() {
    return withOtherVersions;
  }

  public void suspend() {
    feedback.run(
        "model.suspended", "", () -> repository.suspendProcessDefinitionById(input.text("id")));
  }

  public void activate() {
    feedback.run(
        "model.activated", "", () -> repository.activateProcessDefinitionById(input.text("id")));
  }
}
