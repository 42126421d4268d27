package org.tokenway.api;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What running and historic instances can both be searched by.
 *
 * <p>Variable filters look at the variables of the instance itself. Numbers compare by value,
 * whatever their type. The ordering filters take numbers, points in time and dates.
 *
 * @param <Q> the query's own type
 * @param <R> the type of its results
 */
public interface InstanceFilters<Q extends InstanceFilters<Q, R>, R> extends Query<Q, R> {
  Q processInstanceId(String processInstanceId);

  Q processInstanceIds(Set<String> processInstanceIds);

  Q processInstanceBusinessKey(String businessKey);

  /** Keeps the instances whose business key has each word of a text, in any letter case. */
  Q processInstanceBusinessKeyMatches(String text);

  Q processDefinitionId(String processDefinitionId);

  Q processDefinitionKey(String processDefinitionKey);

  /** Keeps the instances that the given one called. */
  Q superProcessInstanceId(String superProcessInstanceId);

  /** Leaves out the instances that a call activity started. */
  Q excludeSubprocesses(boolean exclude);

  Q startedBy(String userId);

  Q startedAfter(Instant time);

  Q startedBefore(Instant time);

  /** Keeps the instances that the user started or has tasks in. */
  Q involvedUser(String userId);

  Q variableValueEquals(String name, @Nullable Object value);

  /** Keeps the instances that have the variable, with another value. */
  Q variableValueNotEquals(String name, @Nullable Object value);

  Q variableValueGreaterThan(String name, Object value);

  Q variableValueGreaterThanOrEqual(String name, Object value);

  Q variableValueLessThan(String name, Object value);

  Q variableValueLessThanOrEqual(String name, Object value);

  Q orderByProcessInstanceId();

  Q orderByProcessDefinitionId();

  Q orderByProcessDefinitionKey();

  Q orderByProcessInstanceBusinessKey();

  Q orderByProcessInstanceStartTime();
}
