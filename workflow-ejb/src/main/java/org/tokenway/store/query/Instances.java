package org.tokenway.store.query;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InstanceFilters;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.VariableConditions;
import org.tokenway.store.sql.VariableConditions.Comparison;

/** The filters that running and historic instances share. */
abstract class Instances<Q extends InstanceFilters<Q, R>, R> extends TableQuery<Q, R, InstanceRow>
    implements InstanceFilters<Q, R> {
  private static final String TERMS = "e.terms";

  Instances(SqlQueries queries) {
    super(queries, InstanceRow.class, "tw_instance", BY_ROOT);
  }

  @Override
  final Clause visible(Search search) {
    return involving(search, search.user());
  }

  @Override
  public Q processInstanceId(String id) {
    return whereId("seq", id);
  }

  @Override
  public Q processInstanceIds(Set<String> ids) {
    return whereAnyId("seq", ids);
  }

  @Override
  public Q processInstanceBusinessKey(String businessKey) {
    narrowed();
    return where("e.business_key = ?", businessKey);
  }

  @Override
  public Q processInstanceBusinessKeyMatches(String text) {
    return whereEachWordIn("lower(e.business_key)", text);
  }

  @Override
  public Q processDefinitionId(String id) {
    return where("e.definition_id = ?", id);
  }

  @Override
  public Q processDefinitionKey(String key) {
    return where("e.node_id = ?", key);
  }

  @Override
  public Q superProcessInstanceId(String id) {
    return whereId("caller_seq", id);
  }

  @Override
  public Q excludeSubprocesses(boolean exclude) {
    return exclude ? where("e.seq = 0") : self();
  }

  @Override
  public Q startedBy(String userId) {
    visibleTo(userId);
    return where("e.start_user = ?", userId);
  }

  @Override
  public Q startedAfter(Instant time) {
    return where("e.start_time > ?", time);
  }

  @Override
  public Q startedBefore(Instant time) {
    return where("e.start_time < ?", time);
  }

  @Override
  public Q involvedUser(String userId) {
    visibleTo(userId);
    return where(search -> involving(search, required(userId)));
  }

  @Override
  public Q variableValueEquals(String name, @Nullable Object value) {
    return whereTerms(VariableConditions.equalTo(TERMS, name, value));
  }

  @Override
  public Q variableValueNotEquals(String name, @Nullable Object value) {
    return whereTerms(VariableConditions.otherThan(TERMS, name, value));
  }

  @Override
  public Q variableValueGreaterThan(String name, Object value) {
    return whereTerms(VariableConditions.compared(TERMS, name, Comparison.GREATER, value));
  }

  @Override
  public Q variableValueGreaterThanOrEqual(String name, Object value) {
    return whereTerms(VariableConditions.compared(TERMS, name, Comparison.AT_LEAST, value));
  }

  @Override
  public Q variableValueLessThan(String name, Object value) {
    return whereTerms(VariableConditions.compared(TERMS, name, Comparison.LESS, value));
  }

  @Override
  public Q variableValueLessThanOrEqual(String name, Object value) {
    return whereTerms(VariableConditions.compared(TERMS, name, Comparison.AT_MOST, value));
  }

  @Override
  public Q orderByProcessInstanceId() {
    return orderByKey();
  }

  @Override
  public Q orderByProcessDefinitionId() {
    return orderBy("e.definition_id");
  }

  @Override
  public Q orderByProcessDefinitionKey() {
    return orderBy("e.node_id");
  }

  @Override
  public Q orderByProcessInstanceBusinessKey() {
    return orderBy("e.business_key");
  }

  @Override
  public Q orderByProcessInstanceStartTime() {
    return orderBy("e.start_time");
  }
}
