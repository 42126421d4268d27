package org.tokenway.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What open and historic tasks can both be searched by. In a {@code Like} pattern, {@code %} stands
 * for any text and {@code _} for one character, unless a backslash precedes it.
 *
 * @param <Q> the query's own type
 * @param <R> the type of its results
 */
public interface TaskFilters<Q extends TaskFilters<Q, R>, R> extends Query<Q, R> {
  Q taskId(String taskId);

  /** Does the same as {@link #taskId}, since a task has the id of its execution. */
  default Q executionId(String executionId) {
    return taskId(executionId);
  }

  Q taskName(String name);

  Q taskNameLike(String pattern);

  Q taskNameLikeIgnoreCase(String pattern);

  /**
   * Keeps the tasks that have each word of a text, in any letter case, in their name, the first 300
   * characters of their description, their business key or their requester's id.
   */
  Q taskMatches(String text);

  Q taskDefinitionKey(String key);

  Q taskDefinitionKeyLike(String pattern);

  Q taskCategory(String category);

  Q taskAssignee(String userId);

  Q taskOwner(String userId);

  Q taskAssigned();

  Q taskUnassigned();

  /** Keeps the tasks of the requests that the user started. That user sees them all this way. */
  Q taskRequestedBy(String userId);

  /** Keeps the unassigned tasks offered to the user, by name or through a group. */
  Q taskCandidateUser(String userId);

  /** Keeps the unassigned tasks offered to the group. */
  Q taskCandidateGroup(String groupId);

  /** Keeps the unassigned tasks offered to any of the groups. */
  Q taskCandidateGroupIn(List<String> groupIds);

  /**
   * Keeps the user's inbox: tasks assigned to the user, and those that the user can claim, with
   * those of anybody whose substitute the user is.
   */
  Q taskCandidateOrAssigned(String userId);

  /** Keeps the tasks that the user has, owns or can claim. */
  Q taskInvolvedUser(String userId);

  Q taskPriority(Integer priority);

  /** Keeps the tasks that are copied to the user. */
  Q taskCopiedTo(String userId);

  Q taskMinPriority(Integer priority);

  Q taskMaxPriority(Integer priority);

  Q taskCreatedAfter(Instant time);

  Q taskCreatedBefore(Instant time);

  Q taskDueDate(Instant time);

  Q withoutTaskDueDate();

  Q taskDueAfter(Instant time);

  Q taskDueBefore(Instant time);

  Q processInstanceId(String processInstanceId);

  Q processInstanceIdIn(List<String> processInstanceIds);

  /** Keeps the tasks of the given instances, and of those that they called. */
  Q rootProcessInstanceIdIn(List<String> rootProcessInstanceIds);

  Q processInstanceBusinessKey(String businessKey);

  Q processDefinitionId(String processDefinitionId);

  Q processDefinitionKey(String processDefinitionKey);

  Q processDefinitionKeyIn(List<String> processDefinitionKeys);

  /** Keeps the tasks whose instance has a variable of that value. */
  Q processVariableValueEquals(String name, @Nullable Object value);

  /**
   * Brings each task's {@link TaskVariables#getProcessVariables}, in two more statements a page.
   */
  Q includeProcessVariables();

  /** Brings each task's {@link TaskVariables#getTaskLocalVariables}. */
  Q includeTaskLocalVariables();

  Q orderByTaskId();

  Q orderByProcessInstanceId();

  Q orderByTaskName();

  Q orderByTaskAssignee();

  Q orderByTaskPriority();

  Q orderByTaskCreateTime();

  Q orderByTaskDueDate();

  /** Does the same as {@link #orderByTaskDueDate}. */
  default Q orderByDueDate() {
    return orderByTaskDueDate();
  }
}
