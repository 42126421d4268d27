package org.tokenway.kernel;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.TaskInfo;

/** Answers what {@link TaskInfo} asks from a task's state, for open tasks and for query results. */
public interface TaskDetails extends TaskInfo {
  TaskState details();

  @Override
  default String getRootProcessInstanceId() {
    return ExecutionId.parse(getId()).root();
  }

  @Override
  default @Nullable String getName() {
    return details().name;
  }

  @Override
  default @Nullable String getDescription() {
    return details().description;
  }

  @Override
  default @Nullable String getAssignee() {
    return details().assignee;
  }

  @Override
  default @Nullable String getOwner() {
    return details().owner;
  }

  @Override
  default Set<String> getCandidateUsers() {
    return details().candidates().users();
  }

  @Override
  default Set<String> getCandidateGroups() {
    return details().candidates().groups();
  }

  @Override
  default int getPriority() {
    return details().priority;
  }

  @Override
  default Instant getCreateTime() {
    return Instant.ofEpochMilli(details().createTime);
  }

  @Override
  default @Nullable Instant getDueDate() {
    Long due = details().dueTime;
    return due == null ? null : Instant.ofEpochMilli(due);
  }

  @Override
  default @Nullable String getCategory() {
    return details().category;
  }

  @Override
  default @Nullable String getFormKey() {
    return details().formKey;
  }

  @Override
  default long getStepNumber() {
    return details().step;
  }

  @Override
  default boolean isDelegated() {
    return details().delegated;
  }

  @Override
  default boolean isReturned() {
    return details().returned;
  }
}
