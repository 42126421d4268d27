package org.tokenway.store.query;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.tokenway.api.Job;
import org.tokenway.api.JobQuery;
import org.tokenway.kernel.Node;
import org.tokenway.store.row.ElementRow;
import org.tokenway.store.sql.Clause;

/** Finds jobs. */
final class Jobs extends TableQuery<JobQuery, Job, ElementRow> implements JobQuery {
  Jobs(SqlQueries queries) {
    super(queries, ElementRow.class, "tw_element", BY_ROOT);
    where("e.due_time is not null");
  }

  @Override
  Clause visible(Search search) {
    return Clause.of("false");
  }

  @Override
  Job result(ElementRow row, Search search) {
    return new JobView(
        row.id(),
        row.instanceId(),
        row.definitionId(),
        Node.elementIdOf(row.nodeId()),
        row.isSuspended(),
        requireNonNull(row.toJob()));
  }

  @Override
  public JobQuery jobId(String id) {
    return whereId("seq", id);
  }

  @Override
  public JobQuery processInstanceId(String id) {
    where("e.seq > 0");
    return whereId("instance_seq", id);
  }

  @Override
  public JobQuery processDefinitionId(String id) {
    return where("e.definition_id = ?", id);
  }

  @Override
  public JobQuery processDefinitionKey(String key) {
    return whereProcessKey(key);
  }

  @Override
  public JobQuery activityId(String id) {
    return where("(e.node_id = ? or position(? in e.node_id) = 1)", id, Node.helperPrefix(id));
  }

  @Override
  public JobQuery executable() {
    return where(search -> Clause.of("e.ready_time <= ?", search.context().now()));
  }

  @Override
  public JobQuery timers() {
    return where("e.job_operation is null");
  }

  @Override
  public JobQuery messages() {
    return where("e.job_operation is not null");
  }

  @Override
  public JobQuery withException() {
    return where("e.failure is not null");
  }

  @Override
  public JobQuery withRetriesLeft() {
    return where("e.retries > 0");
  }

  @Override
  public JobQuery noRetriesLeft() {
    return where("e.retries = 0");
  }

  @Override
  public JobQuery duedateLowerThan(Instant time) {
    return where("e.due_time < ?", time);
  }

  @Override
  public JobQuery duedateHigherThan(Instant time) {
    return where("e.due_time > ?", time);
  }

  @Override
  public JobQuery orderByJobId() {
    return orderByKey();
  }

  @Override
  public JobQuery orderByJobDuedate() {
    return orderBy("e.due_time");
  }
}
