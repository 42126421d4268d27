package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A process instance, a running element, or an event that waits on an element's behalf. */
public interface Execution {
  String getId();

  String getProcessInstanceId();

  String getProcessDefinitionId();

  /** Returns the id of the enclosing execution; null for a process instance. */
  @Nullable String getParentId();

  /** Returns the id of the element; null for a process instance. */
  @Nullable String getActivityId();

  boolean isSuspended();
}
