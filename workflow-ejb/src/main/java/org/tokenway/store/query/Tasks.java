package org.tokenway.store.query;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.TaskFilters;
import org.tokenway.kernel.Audience;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.VariableConditions;
import org.tokenway.store.sql.Visibility;

/** The filters that open and historic tasks share. */
abstract class Tasks<Q extends TaskFilters<Q, R>, R> extends TableQuery<Q, R, TaskRow>
    implements TaskFilters<Q, R> {
  private final Function<TaskView, R> asResult;
  private boolean withProcessVariables;
  private boolean withLocalVariables;

  Tasks(SqlQueries queries, Function<TaskView, R> asResult) {
    super(queries, TaskRow.class, "tw_task", BY_ROOT);
    this.asResult = asResult;
  }

  @Override
  final R result(TaskRow row, Search search) {
    return asResult.apply(TaskView.of(row, Map.of(), Map.of()));
  }

  @Override
  final List<R> results(List<TaskRow> page, Search search) {
    if (!withProcessVariables && !withLocalVariables) {
      return super.results(page, search);
    }
    var variables =
        new IncludedVariables(
            search, queries.codec(), page, withProcessVariables, withLocalVariables);
    return page.stream()
        .map(row -> TaskView.of(row, variables.of(row.instanceId()), variables.of(row.id())))
        .map(asResult)
        .toList();
  }

  @Override
  public Q includeProcessVariables() {
    withProcessVariables = true;
    return self();
  }

  @Override
  public Q includeTaskLocalVariables() {
    withLocalVariables = true;
    return self();
  }

  @Override
  final Clause visible(Search search) {
    return seenBy(search.user(), search);
  }

  private Clause seenBy(String userId, Search search) {
    Audience audience = search.audienceOf(userId);
    return isNarrow()
        ? Visibility.task(search.dialect(), "e", audience)
        : Visibility.allTasks(search.dialect(), "e", audience);
  }

  @Override
  public Q taskId(String taskId) {
    return whereId("seq", taskId);
  }

  @Override
  public Q taskName(String name) {
    return where("e.name = ?", name);
  }

  @Override
  public Q taskNameLike(String like) {
    return whereLike("e.name like", like);
  }

  @Override
  public Q taskNameLikeIgnoreCase(String like) {
    return whereLike("e.name ilike", like);
  }

  @Override
  public Q taskMatches(String text) {
    return whereEachWordIn("e.words", text);
  }

  @Override
  public Q taskDefinitionKey(String key) {
    return where("e.node_id = ?", key);
  }

  @Override
  public Q taskDefinitionKeyLike(String like) {
    return whereLike("e.node_id like", like);
  }

  @Override
  public Q taskCategory(String category) {
    return where("e.category = ?", category);
  }

  @Override
  public Q taskAssignee(String userId) {
    visibleTo(userId);
    return where("e.assignee = ?", userId);
  }

  @Override
  public Q taskOwner(String userId) {
    return where("e.owner = ?", userId);
  }

  @Override
  public Q taskRequestedBy(String userId) {
    visibleTo(userId);
    return where(
        "e.root_id in (select i.root_id from tw_instance i where i.seq = 0 and i.start_user = ?)",
        userId);
  }

  @Override
  public Q taskAssigned() {
    return where("e.assignee is not null");
  }

  @Override
  public Q taskUnassigned() {
    return where("e.assignee is null");
  }

  @Override
  public Q taskCandidateUser(String userId) {
    visibleTo(userId);
    return where(search -> Visibility.claimable(search.dialect(), "e", search.audienceOf(userId)));
  }

  @Override
  public Q taskCandidateGroup(String groupId) {
    return taskCandidateGroupIn(List.of(required(groupId)));
  }

  @Override
  public Q taskCandidateGroupIn(List<String> groupIds) {
    List<String> groups = requiredEach(groupIds);
    narrowed();
    return whereOneOf(search -> Visibility.offered(search.dialect(), "e", List.of(), groups));
  }

  @Override
  public Q taskCandidateOrAssigned(String userId) {
    visibleTo(userId);
    return where(search -> Visibility.inbox(search.dialect(), "e", search.audienceOf(userId)));
  }

  @Override
  public Q taskInvolvedUser(String userId) {
    visibleTo(userId);
    return where(search -> seenBy(userId, search));
  }

  @Override
  public Q taskPriority(Integer priority) {
    return where("e.priority = ?", priority);
  }

  @Override
  public Q taskMinPriority(Integer priority) {
    return where("e.priority >= ?", priority);
  }

  @Override
  public Q taskMaxPriority(Integer priority) {
    return where("e.priority <= ?", priority);
  }

  @Override
  public Q taskCreatedAfter(Instant time) {
    return where("e.create_time > ?", time);
  }

  @Override
  public Q taskCreatedBefore(Instant time) {
    return where("e.create_time < ?", time);
  }

  @Override
  public Q taskDueDate(Instant time) {
    return where("e.due_time = ?", time);
  }

  @Override
  public Q withoutTaskDueDate() {
    return where("e.due_time is null");
  }

  @Override
  public Q taskDueAfter(Instant time) {
    return where("e.due_time > ?", time);
  }

  @Override
  public Q taskDueBefore(Instant time) {
    return where("e.due_time < ?", time);
  }

  @Override
  public Q processInstanceId(String id) {
    return whereId("instance_seq", id);
  }

  @Override
  public Q processInstanceIdIn(List<String> ids) {
    return whereAnyId("instance_seq", ids);
  }

  @Override
  public Q rootProcessInstanceIdIn(List<String> ids) {
    narrowed();
    return whereIn("e.root_id", ids);
  }

  @Override
  public Q processInstanceBusinessKey(String businessKey) {
    return whereBusinessKey(businessKey);
  }

  @Override
  public Q processDefinitionId(String id) {
    return where("e.definition_id = ?", id);
  }

  @Override
  public Q processDefinitionKey(String key) {
    return whereProcessKey(key);
  }

  @Override
  public Q processDefinitionKeyIn(List<String> keys) {
    return whereProcessKeyIn(keys);
  }

  @Override
  public Q processVariableValueEquals(String name, @Nullable Object value) {
    return whereInstance(
        search -> VariableConditions.equalTo("i.terms", name, value).apply(search.dialect()));
  }

  @Override
  public Q orderByTaskId() {
    return orderByKey();
  }

  @Override
  public Q orderByProcessInstanceId() {
    return orderByInstance();
  }

  @Override
  public Q orderByTaskName() {
    return orderBy("e.name");
  }

  @Override
  public Q orderByTaskAssignee() {
    return orderBy("e.assignee");
  }

  @Override
  public Q orderByTaskPriority() {
    return orderBy("e.priority");
  }

  @Override
  public Q orderByTaskCreateTime() {
    return orderBy("e.create_time");
  }

  @Override
  public Q orderByTaskDueDate() {
    return orderBy("e.due_time");
  }

  @Override
  public Q taskCopiedTo(String userId) {
    visibleTo(userId);
    return where(search -> Visibility.copied("e", required(userId)));
  }
}
