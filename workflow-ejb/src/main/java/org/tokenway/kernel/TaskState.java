package org.tokenway.kernel;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.TaskInfo;

/** What only the execution of a user task has. */
public final class TaskState {
  public @Nullable String name;
  public @Nullable String description;
  public @Nullable String assignee;
  public @Nullable String owner;
  public final Set<String> candidateUsers = new LinkedHashSet<>();
  public final Set<String> candidateGroups = new LinkedHashSet<>();
  public int priority = TaskInfo.DEFAULT_PRIORITY;
  public @Nullable String category;
  public @Nullable String formKey;

  /** The requester, if the model bars that user from the task. */
  public @Nullable String barred;

  /** The absent user for whom a substitute has claimed or completed it. */
  public @Nullable String onBehalfOf;

  /** Whether the assignee has it on loan from the owner. */
  public boolean delegated;

  /** Whether the request has come back to this step. */
  public boolean returned;

  public long step;
  public long createTime;
  public @Nullable Long dueTime;
  public @Nullable Long endTime;
  public @Nullable String cancelReason;

  /** Returns whose task it is, whoever has borrowed it or does it as a substitute. */
  public @Nullable String holder() {
    return delegated ? owner : onBehalfOf == null ? assignee : onBehalfOf;
  }

  public Candidates candidates() {
    return new Candidates(candidateUsers, candidateGroups);
  }
}
