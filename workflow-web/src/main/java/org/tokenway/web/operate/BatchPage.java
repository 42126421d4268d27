package org.tokenway.web.operate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchFailure;
import org.tokenway.api.Job;
import org.tokenway.api.ManagementService;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;

/** The progress and failures of one batch. After a dry run, it offers the migration itself. */
@Named("tokenwayBatch")
@RequestScoped
public class BatchPage {
  @Inject private ManagementService management;
  @Inject private RepositoryService repository;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Processes processes;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private @Nullable Batch found;
  private Listing<BatchFailure> failures = new Listing<>(List.of(), 1, 0);

  @PostConstruct
  void load() {
    String id = input.text("id");
    found = management.createBatchQuery().batchId(id).singleResult();
    if (found != null) {
      failures =
          Listing.of(
              found.getFailed(),
              input,
              (first, most) -> management.getBatchFailures(id, first, most));
    }
  }

  public @Nullable BatchRow getBatch() {
    return found == null ? null : BatchRow.of(found, processes, people);
  }

  public Listing<BatchFailure> getFailures() {
    return failures;
  }

  /** Returns the instance that an item is or, for a job, belongs to. */
  public String instanceOf(BatchFailure failure) {
    Job job =
        requireNonNull(found).getType() == Batch.Type.RETRY
            ? management.createJobQuery().jobId(failure.itemId()).singleResult()
            : null;
    return job == null
        ? failure.itemId()
        : requireNonNullElse(job.getProcessInstanceId(), failure.itemId());
  }

  /** Says from which version to which a migration goes. */
  public String getVersions() {
    Batch batch = requireNonNull(found);
    return batch.getTargetProcessDefinitionId() == null
        ? ""
        : Stream.of(batch.getProcessDefinitionId(), batch.getTargetProcessDefinitionId())
            .flatMap(
                id ->
                    repository
                        .createProcessDefinitionQuery()
                        .processDefinitionId(requireNonNull(id))
                        .list()
                        .stream())
            .map(definition -> texts.get("version", definition.getVersion()))
            .collect(joining(" → "));
  }

  public void migrate() {
    Batch dryRun = requireNonNull(found);
    feedback.attempt(
        () -> {
          MigrationPlan plan =
              management.createMigrationPlan(
                  requireNonNull(dryRun.getProcessDefinitionId()),
                  requireNonNull(dryRun.getTargetProcessDefinitionId()));
          dryRun.getActivityMappings().forEach(plan::mapActivity);
          return addresses.of("batch", plan.start(input.required("reason")).getId());
        });
  }

  public void cancel() {
    feedback.run("batch.stopped", "", () -> management.cancelBatch(input.text("id")));
  }
}
