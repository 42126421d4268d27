package org.tokenway.api;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing that an instance waits for. */
public interface WaitState {
  /** What can be waited for. */
  enum Kind {
    /** A person. The execution's id is the task's. */
    TASK,
    /** The {@link #getDueTime}. The execution's id is the job's. */
    TIMER,
    /** The message named by {@link #getDetail}. */
    MESSAGE,
    /** The signal named by {@link #getDetail}. */
    SIGNAL,
    CONDITION,
    /** A call of the application's, such as {@link RuntimeService#trigger}. */
    TRIGGER,
    /** The other branches. {@link #getDetail} names the elements from which none has come yet. */
    JOIN,
    /** A job's turn or, if {@link #getDetail} tells of a failure, its next attempt. */
    JOB,
    /** An operator, since the job has no attempts left. {@link #getDetail} has the cause. */
    INCIDENT
  }

  Kind getKind();

  /** Returns the id of the execution that waits; for a join, that of the scope around it. */
  String getExecutionId();

  /** Returns the id of the instance that it is in, which may be a called one. */
  String getProcessInstanceId();

  String getActivityId();

  @Nullable String getActivityName();

  /** Tells whether it is an event that only watches over other work, such as a reminder. */
  boolean isAside();

  /** Returns when the wait began, where that is known. */
  @Nullable Instant getSince();

  /** Returns when a task, timer or job is due. */
  @Nullable Instant getDueTime();

  /** Returns what the kind describes, or null. */
  @Nullable String getDetail();

  @Nullable String getAssignee();

  Set<String> getCandidateUsers();

  Set<String> getCandidateGroups();
}
