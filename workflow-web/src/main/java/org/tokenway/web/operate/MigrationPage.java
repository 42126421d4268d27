package org.tokenway.web.operate;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ManagementService;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Texts;

/** Plans the move of one version's running instances to another, and starts its dry run. */
@Named("tokenwayMigration")
@RequestScoped
public class MigrationPage {
  @Inject private RepositoryService repository;
  @Inject private ManagementService management;
  @Inject private OperatorService operator;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private @Nullable DefinitionRow source;
  private @Nullable Choice target;
  private List<Choice> versions = List.of();
  private final List<Unmatched> unmatched = new ArrayList<>();

  /** A step that the target lacks, the field that asks where it goes, and the possible answers. */
  public record Unmatched(Choice step, String field, List<Choice> targets) {}

  @PostConstruct
  void load() {
    ProcessDefinition found =
        repository
            .createProcessDefinitionQuery()
            .processDefinitionId(input.text("id"))
            .singleResult();
    if (found == null || !found.isExecutable()) {
      return;
    }
    versions =
        repository
            .createProcessDefinitionQuery()
            .processDefinitionKey(found.getKey())
            .orderByProcessDefinitionVersion()
            .desc()
            .list()
            .stream()
            .filter(other -> other.isExecutable() && other.getVersion() != found.getVersion())
            .map(other -> new Choice(other.getId(), texts.get("version", other.getVersion())))
            .toList();
    if (versions.isEmpty()) {
      return;
    }
    source = DefinitionRow.of(List.of(found), repository, operator).get(0);
    target =
        versions.stream()
            .filter(version -> version.value().equals(input.text("to")))
            .findFirst()
            .orElse(versions.get(0));
    plan()
        .getUnmatchedActivities()
        .forEach(
            (step, targets) ->
                unmatched.add(
                    new Unmatched(
                        Choice.of(step),
                        "step" + unmatched.size(),
                        targets.stream().map(Choice::of).toList())));
  }

  private MigrationPlan plan() {
    return management.createMigrationPlan(input.text("id"), requireNonNull(target).value());
  }

  public @Nullable DefinitionRow getSource() {
    return source;
  }

  public List<Choice> getVersions() {
    return versions;
  }

  public String getTarget() {
    return requireNonNull(target).label();
  }

  public List<Unmatched> getUnmatched() {
    return unmatched;
  }

  public void dryRun() {
    feedback.attempt(
        () -> {
          MigrationPlan plan = plan();
          unmatched.stream()
              .filter(each -> !input.exact(each.field()).isEmpty())
              .forEach(each -> plan.mapActivity(each.step().value(), input.exact(each.field())));
          return addresses.of("batch", plan.dryRun().getId());
        });
  }
}
