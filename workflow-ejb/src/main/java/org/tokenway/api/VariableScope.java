package org.tokenway.api;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that an execution or a task sees: its own, then those of each enclosing scope. */
public interface VariableScope {
  /** Returns the value of the nearest variable of that name, or null if there is none. */
  @Nullable Object getVariable(String name);

  default <T> @Nullable T getVariable(String name, Class<T> type) {
    return Casts.variable(name, getVariable(name), type);
  }

  boolean hasVariable(String name);

  Set<String> getVariableNames();

  Map<String, @Nullable Object> getVariables();

  /** Writes to the nearest scope that has the name, or else to the process instance. */
  void setVariable(String name, @Nullable Object value);

  default void setVariables(Map<String, ?> variables) {
    variables.forEach(this::setVariable);
  }

  /** Removes the nearest variable of that name, if there is one. */
  void removeVariable(String name);

  @Nullable Object getVariableLocal(String name);

  boolean hasVariableLocal(String name);

  Map<String, @Nullable Object> getVariablesLocal();

  void setVariableLocal(String name, @Nullable Object value);
}
