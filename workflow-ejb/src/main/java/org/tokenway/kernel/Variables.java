package org.tokenway.kernel;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables of one scope, in the order in which they were first set. */
public final class Variables {
  private final Map<String, Variable> byName = new LinkedHashMap<>();
  private final Set<String> changed = new HashSet<>();

  public @Nullable Variable get(String name) {
    return byName.get(name);
  }

  public Map<String, Variable> all() {
    return Collections.unmodifiableMap(byName);
  }

  public boolean isEmpty() {
    return byName.isEmpty();
  }

  /** Adds a variable as it was stored. */
  public void restore(String name, Variable variable) {
    byName.put(name, variable);
  }

  /** Returns the names that were set or removed since the last call. */
  public Set<String> takeChanges() {
    Set<String> names = Set.copyOf(changed);
    changed.clear();
    return names;
  }

  void put(String name, Variable variable) {
    changed.add(name);
    byName.put(name, variable);
  }

  void remove(String name) {
    changed.add(name);
    byName.remove(name);
  }
}
