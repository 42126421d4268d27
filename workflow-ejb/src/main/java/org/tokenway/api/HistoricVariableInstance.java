package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** The latest value of a variable of a process instance or a task. */
public interface HistoricVariableInstance {
  String getProcessInstanceId();

  /** Returns null for a variable of the instance itself. */
  @Nullable String getTaskId();

  String getVariableName();

  /**
   * Returns the value.
   *
   * @throws UnreadableVariableException if its class is no longer registered, or no longer fits
   */
  @Nullable Object getValue();
}
