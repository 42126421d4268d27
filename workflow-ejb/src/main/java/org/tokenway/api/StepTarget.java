package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A step to which a request can go. */
public interface StepTarget {
  String getActivityId();

  @Nullable String getActivityName();

  /** Returns who did the step and will get it again; null for a jump, or if several people did. */
  @Nullable String getAssignee();
}
