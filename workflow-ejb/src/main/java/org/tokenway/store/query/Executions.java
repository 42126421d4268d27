package org.tokenway.store.query;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.Execution;
import org.tokenway.api.ExecutionQuery;
import org.tokenway.kernel.Subscription;
import org.tokenway.store.row.ExecutionHead;
import org.tokenway.store.sql.Clause;

/** Finds executions, in the three tables that hold them. */
final class Executions extends TableQuery<ExecutionQuery, Execution, ExecutionHead>
    implements ExecutionQuery {
  private static final String COLUMNS =
      "select root_id, seq, parent_seq, instance_seq, definition_id, node_id, suspended, ";
  private static final String OF_NO_EVENT =
      COLUMNS + "cast(null as varchar) event_kind, cast(null as varchar) event_name";

  private static final String ALL =
      "("
          + COLUMNS
          + "event_kind, event_name from tw_element where seq > 0"
          + " union all "
          + OF_NO_EVENT
          + " from tw_task where end_time is null"
          + " union all "
          + OF_NO_EVENT
          + " from tw_instance where end_time is null)";

  Executions(SqlQueries queries) {
    super(queries, ExecutionHead.class, ALL, BY_ROOT);
  }

  @Override
  Clause visible(Search search) {
    return involving(search, search.user());
  }

  @Override
  Execution result(ExecutionHead row, Search search) {
    return row;
  }

  @Override
  public ExecutionQuery executionId(String id) {
    return whereId("seq", id);
  }

  @Override
  public ExecutionQuery parentId(String id) {
    where("e.seq <> e.instance_seq");
    return whereId("parent_seq", id);
  }

  @Override
  public ExecutionQuery activityId(String id) {
    return where("e.node_id = ? and e.seq <> e.instance_seq", id);
  }

  @Override
  public ExecutionQuery processInstanceId(String id) {
    return whereId("instance_seq", id);
  }

  @Override
  public ExecutionQuery processInstanceBusinessKey(String businessKey) {
    return whereBusinessKey(businessKey);
  }

  @Override
  public ExecutionQuery processDefinitionId(String id) {
    return where("e.definition_id = ?", id);
  }

  @Override
  public ExecutionQuery processDefinitionKey(String key) {
    return whereProcessKey(key);
  }

  @Override
  public ExecutionQuery processVariableValueEquals(String name, @Nullable Object value) {
    return whereRunningInstanceHas(name, value);
  }

  @Override
  public ExecutionQuery messageEventSubscriptionName(String name) {
    return subscribedTo(Subscription.Kind.MESSAGE, name);
  }

  @Override
  public ExecutionQuery signalEventSubscriptionName(String name) {
    return subscribedTo(Subscription.Kind.SIGNAL, name);
  }

  private ExecutionQuery subscribedTo(Subscription.Kind kind, String name) {
    return where("e.event_kind = ? and e.event_name = ?", kind.name(), name);
  }

  @Override
  public ExecutionQuery orderByProcessInstanceId() {
    return orderByInstance();
  }
}
