package org.tokenway.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks after jobs, incidents and the engine's tables. For administrators. */
public interface ManagementService {
  JobQuery createJobQuery();

  /** Finds the incidents: the jobs that have used up their attempts. */
  default JobQuery createIncidentQuery() {
    return createJobQuery().noRetriesLeft();
  }

  /**
   * Runs a job now, due or not, in a transaction of its own. A failure is recorded, as the job
   * executor would record it, and then thrown.
   */
  void executeJob(String jobId);

  /** Sets how many attempts a job has left. A job that has failed becomes due at once. */
  void setJobRetries(String jobId, int retries);

  /**
   * Returns the stack trace of a job's latest failure, with its causes; null if it has had none.
   */
  @Nullable String getJobExceptionStacktrace(String jobId);

  /**
   * Drops a mail that cannot be sent, or a timer start. A job of an instance goes with its
   * instance.
   */
  void deleteJob(String jobId);

  /** Gives a failed job one more attempt, now. The audit trail keeps the reason. */
  void retryJob(String jobId, String reason);

  /**
   * Starts a batch that does the same for every incident.
   *
   * @param processDefinitionId null for those of all definitions
   */
  Batch retryIncidents(@Nullable String processDefinitionId, String reason);

  /** Begins to describe a migration between two versions of one process. */
  MigrationPlan createMigrationPlan(String sourceDefinitionId, String targetDefinitionId);

  BatchQuery createBatchQuery();

  /** Returns a page of the items that a batch could not do, in the order in which it met them. */
  List<BatchFailure> getBatchFailures(String batchId, int firstResult, int maxResults);

  /** Stops a batch. What it has done stays done. */
  void cancelBatch(String batchId);

  /** Returns the number of rows in each of the engine's tables. */
  Map<String, Long> getTableCount();
}
