package org.tokenway.api;

import java.time.Instant;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A user task, as a {@link TaskListener} sees it. Valid only during that call. */
public interface DelegateTask extends TaskInfo, VariableScope {
  DelegateExecution getExecution();

  /** Returns the event that the listener is being told of. */
  @Nullable String getEventName();

  void setName(@Nullable String name);

  void setDescription(@Nullable String description);

  void setAssignee(@Nullable String userId);

  void setOwner(@Nullable String userId);

  void setPriority(int priority);

  void setDueDate(@Nullable Instant dueDate);

  void setCategory(@Nullable String category);

  void setFormKey(@Nullable String formKey);

  void addCandidateUser(String userId);

  default void addCandidateUsers(Collection<String> userIds) {
    userIds.forEach(this::addCandidateUser);
  }

  void addCandidateGroup(String groupId);

  default void addCandidateGroups(Collection<String> groupIds) {
    groupIds.forEach(this::addCandidateGroup);
  }

  void deleteCandidateUser(String userId);

  void deleteCandidateGroup(String groupId);
}
