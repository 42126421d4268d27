package org.tokenway.api;

import java.time.Instant;

/** Finds jobs. Only administrators see any. */
public interface JobQuery extends Query<JobQuery, Job> {
  JobQuery jobId(String jobId);

  JobQuery processInstanceId(String processInstanceId);

  JobQuery processDefinitionId(String processDefinitionId);

  JobQuery processDefinitionKey(String processDefinitionKey);

  JobQuery activityId(String activityId);

  /** Keeps the jobs that can run now: due, with attempts left, and not suspended. */
  JobQuery executable();

  JobQuery timers();

  /** Keeps the jobs that are not timers. */
  JobQuery messages();

  JobQuery withException();

  JobQuery withRetriesLeft();

  /** Keeps the incidents. */
  JobQuery noRetriesLeft();

  JobQuery duedateLowerThan(Instant time);

  JobQuery duedateHigherThan(Instant time);

  JobQuery orderByJobId();

  JobQuery orderByJobDuedate();
}
