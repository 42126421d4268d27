package org.tokenway.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables that a query has brought along with a task. A value is decoded when it is asked
 * for, so one that is unreadable throws {@link UnreadableVariableException} only then.
 */
public interface TaskVariables {
  /** Returns those of its instance, given {@link TaskFilters#includeProcessVariables}. */
  Map<String, @Nullable Object> getProcessVariables();

  /** Returns its own, given {@link TaskFilters#includeTaskLocalVariables}. */
  Map<String, @Nullable Object> getTaskLocalVariables();
}
