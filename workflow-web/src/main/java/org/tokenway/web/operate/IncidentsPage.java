package org.tokenway.web.operate;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoryService;
import org.tokenway.api.Job;
import org.tokenway.api.JobQuery;
import org.tokenway.api.ManagementService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;

/** The jobs that have used up their attempts, with their causes. */
@Named("tokenwayIncidents")
@RequestScoped
public class IncidentsPage {
  private static final int CAUSE_LENGTH = 300;

  @Inject private ManagementService management;
  @Inject private HistoryService history;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Processes processes;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private final Map<String, String> references = new HashMap<>();
  private @Nullable Listing<Row> listing;

  /** One incident. A mail or a timer start has no instance. */
  public record Row(
      String id,
      String definitionId,
      @Nullable String instanceId,
      String step,
      String cause,
      int failures,
      @Nullable Instant time) {}

  public Listing<Row> getListing() {
    if (listing == null) {
      JobQuery query = management.createIncidentQuery().orderByJobId().desc();
      Optional.ofNullable(input.optional("id")).ifPresent(query::processDefinitionId);
      listing = Listing.of(query, input, this::row);
      Set<String> ids =
          listing.rows().stream()
              .map(Row::instanceId)
              .filter(Objects::nonNull)
              .collect(Collectors.toSet());
      history
          .createHistoricProcessInstanceQuery()
          .processInstanceIds(ids)
          .list()
          .forEach(
              instance ->
                  references.put(
                      instance.getId(),
                      Processes.nameOr(instance.getBusinessKey(), instance.getId())));
    }
    return listing;
  }

  private Row row(Job job) {
    return new Row(
        job.getId(),
        processes.expect(job.getProcessDefinitionId()),
        job.getProcessInstanceId(),
        job.getActivityId(),
        Formats.shortened(requireNonNullElse(job.getExceptionMessage(), ""), CAUSE_LENGTH),
        job.getFailures(),
        job.getLastFailureTime());
  }

  public String referenceOf(Row row) {
    return references.getOrDefault(row.instanceId(), "");
  }

  public void retry(String jobId) {
    feedback.run("incidents.retried", "", () -> management.retryJob(jobId, reason()));
  }

  /** Drops a job that belongs to no instance, such as a mail to an address that is gone. */
  public void drop(String jobId) {
    feedback.run("incidents.dropped", "", () -> management.deleteJob(jobId));
  }

  public void retryAll() {
    feedback.attempt(
        () ->
            addresses.of(
                "batch", management.retryIncidents(input.optional("id"), reason()).getId()));
  }

  private String reason() {
    return requireNonNullElse(input.optional("reason"), texts.get("incidents.usualReason"));
  }
}
