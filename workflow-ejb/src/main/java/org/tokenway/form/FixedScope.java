package org.tokenway.form;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.port.ExpressionScope;

/** What a form's expressions see where no execution runs: before the start, and in history. */
record FixedScope(CommandContext context, Map<String, HistoricVariableInstance> values)
    implements ExpressionScope {

  @Override
  public @Nullable Object getVariable(String name) {
    HistoricVariableInstance variable = values.get(name);
    return variable == null ? null : variable.getValue();
  }

  @Override
  public boolean hasVariable(String name) {
    return values.containsKey(name);
  }

  @Override
  public Set<String> getVariableNames() {
    return Set.copyOf(values.keySet());
  }

  @Override
  public Map<String, @Nullable Object> getVariables() {
    var all = new LinkedHashMap<String, @Nullable Object>();
    values.forEach((name, variable) -> all.put(name, variable.getValue()));
    return all;
  }

  @Override
  public @Nullable Object getVariableLocal(String name) {
    return getVariable(name);
  }

  @Override
  public boolean hasVariableLocal(String name) {
    return hasVariable(name);
  }

  @Override
  public Map<String, @Nullable Object> getVariablesLocal() {
    return getVariables();
  }

  @Override
  public void setVariable(String name, @Nullable Object value) {
    removeVariable(name);
  }

  @Override
  public void setVariableLocal(String name, @Nullable Object value) {
    removeVariable(name);
  }

  @Override
  public void removeVariable(String name) {
    throw new ProcessEngineException("A start form cannot change the variable '" + name + "'");
  }

  @Override
  public @Nullable DelegateExecution executionInScope() {
    return null;
  }

  @Override
  public @Nullable DelegateTask taskInScope() {
    return null;
  }

  @Override
  public @Nullable String authenticatedUserId() {
    return context.caller().userId();
  }

  @Override
  public @Nullable Object bean(String name) {
    return context.beans().named(name);
  }
}
