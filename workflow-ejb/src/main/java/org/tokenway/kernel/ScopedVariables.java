package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.port.ExpressionScope;

/**
 * The variables that an execution sees: its own, then those of each scope around it up to its
 * instance. The {@code set} methods are for application code, whose objects stay watched for
 * changes; the {@code write} methods take a copy.
 */
public abstract class ScopedVariables implements ExpressionScope {
  abstract Execution execution();

  /** An execution that has completed no longer hides the variables around it. */
  Execution innermost() {
    Execution own = execution();
    return own.state().phase.compareTo(Phase.LEAVING) >= 0
        ? requireNonNullElse(own.enclosing(), own)
        : own;
  }

  /** Returns the nearest scope that has the name, or else the instance. */
  private Execution scopeOf(String name) {
    Execution scope = innermost();
    while (scope.state().variables.get(name) == null && scope.enclosing() != null) {
      scope = scope.parent();
    }
    return scope;
  }

  /** Returns a view, for a condition, with extra names and with the execution's own variables. */
  public VariableScope with(Map<String, ?> extra) {
    return new NamedValues(execution(), extra);
  }

  /** Returns a view, for a net's condition, in which a name that is no variable stands for null. */
  public VariableScope withUnknownNamesAsNull() {
    return new NamedValues(execution(), Map.of()) {
      @Override
      public boolean hasVariable(String name) {
        return true;
      }
    };
  }

  public void write(String name, @Nullable Object value) {
    scopeOf(name).writeLocal(name, value);
  }

  public void write(Payload payload) {
    payload.variables.forEach((name, variable) -> put(scopeOf(name), name, variable));
  }

  public void writeLocal(String name, @Nullable Object value) {
    put(execution(), name, values().encodeVariable(name, value));
  }

  public void writeLocal(Payload payload) {
    payload.variables.forEach((name, variable) -> put(execution(), name, variable));
  }

  /** Returns the value of one of the execution's own variables, which must not be changed. */
  public @Nullable Object peekLocal(String name) {
    Variable variable = execution().state().variables.get(name);
    return variable == null ? null : values().peek(execution(), name, variable);
  }

  /** Takes over the variables that an activity had when it completed. */
  public void inherit(LedgerEntry entry) {
    Execution own = execution();
    entry
        .variables()
        .all()
        .forEach((name, kept) -> values().put(own, own.state().variables, name, kept, false));
  }

  private Variable put(Execution scope, String name, Variable given) {
    Variable variable = values().put(scope, scope.state().variables, name, given, false);
    changed(scope, name, variable);
    return variable;
  }

  private static void changed(Execution scope, String name, @Nullable Variable variable) {
    if (!scope.isDetached()) {
      scope.context().store().trail().variableChanged(scope, name, variable);
      if (scope.contents().conditions > 0 && scope.graph().watches().test(name)) {
        scope.context().agenda().checkConditions(scope);
      }
    }
  }

  private Values values() {
    return execution().context().values();
  }

  @Override
  public @Nullable Object getVariable(String name) {
    return scopeOf(name).getVariableLocal(name);
  }

  @Override
  public boolean hasVariable(String name) {
    return scopeOf(name).hasVariableLocal(name);
  }

  @Override
  public Set<String> getVariableNames() {
    var names = new LinkedHashSet<String>();
    for (Execution scope = innermost(); scope != null; scope = scope.enclosing()) {
      names.addAll(scope.state().variables.all().keySet());
    }
    return names;
  }

  @Override
  public Map<String, @Nullable Object> getVariables() {
    var all = new LinkedHashMap<String, @Nullable Object>();
    getVariableNames().forEach(name -> all.put(name, getVariable(name)));
    return all;
  }

  @Override
  public void setVariable(String name, @Nullable Object value) {
    scopeOf(name).setVariableLocal(name, value);
  }

  @Override
  public void removeVariable(String name) {
    Execution scope = scopeOf(name);
    if (scope.hasVariableLocal(name)) {
      values().remove(scope, scope.state().variables, name);
      changed(scope, name, null);
    }
  }

  @Override
  public @Nullable Object getVariableLocal(String name) {
    Variable variable = execution().state().variables.get(name);
    return variable == null ? null : values().get(execution(), name, variable);
  }

  @Override
  public boolean hasVariableLocal(String name) {
    return execution().state().variables.get(name) != null;
  }

  @Override
  public Map<String, @Nullable Object> getVariablesLocal() {
    var all = new LinkedHashMap<String, @Nullable Object>();
    execution()
        .state()
        .variables
        .all()
        .keySet()
        .forEach(name -> all.put(name, getVariableLocal(name)));
    return all;
  }

  @Override
  public void setVariableLocal(String name, @Nullable Object value) {
    values()
        .lend(
            execution(), name, put(execution(), name, values().encodeVariable(name, value)), value);
  }

  @Override
  public DelegateExecution executionInScope() {
    return execution();
  }

  @Override
  public @Nullable DelegateTask taskInScope() {
    return execution().task().orElse(null);
  }

  @Override
  public @Nullable String authenticatedUserId() {
    return execution().context().caller().userId();
  }

  @Override
  public @Nullable Object bean(String name) {
    return execution().context().beans().named(name);
  }
}
