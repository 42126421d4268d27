package org.tokenway.kernel;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An execution's variables, its own included even if it has ended, behind a few extra names. */
class NamedValues extends ScopedVariables {
  private final Execution execution;
  private final Map<String, ?> extra;

  NamedValues(Execution execution, Map<String, ?> extra) {
    this.execution = execution;
    this.extra = extra;
  }

  @Override
  Execution execution() {
    return execution;
  }

  @Override
  Execution innermost() {
    return execution;
  }

  @Override
  public @Nullable Object getVariable(String name) {
    return extra.containsKey(name) ? extra.get(name) : super.getVariable(name);
  }

  @Override
  public boolean hasVariable(String name) {
    return extra.containsKey(name) || super.hasVariable(name);
  }
}
