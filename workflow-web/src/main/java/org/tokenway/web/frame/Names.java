package org.tokenway.web.frame;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks up the names of all the ids on a page at once, when the first is needed. */
final class Names {
  /** A query takes no more. */
  private static final int AT_ONCE = 1_000;

  private final Function<Set<String>, Map<String, String>> lookUp;
  private final Map<String, String> known = new HashMap<>();
  private final Set<String> expected = new HashSet<>();

  Names(Function<Set<String>, Map<String, String>> lookUp) {
    this.lookUp = lookUp;
  }

  void expect(@Nullable String id) {
    if (id != null && !known.containsKey(id) && expected.size() < AT_ONCE - 1) {
      expected.add(id);
    }
  }

  /** Returns the id itself for what has no name, or is not stored. */
  String of(String id) {
    if (!known.containsKey(id)) {
      expected.add(id);
      Map<String, String> found = lookUp.apply(Set.copyOf(expected));
      expected.forEach(each -> known.put(each, found.getOrDefault(each, each)));
      expected.clear();
    }
    return requireNonNull(known.get(id));
  }
}
