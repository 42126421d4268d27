package org.tokenway.kernel;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sets a variable from what an execution sees.
 *
 * @param target the variable's name
 * @param source its value
 * @param local whether it belongs to the execution, rather than to the scopes around it
 */
public record Mapping(String target, Function<Execution, @Nullable Object> source, boolean local) {
  void apply(Execution execution) {
    Object value = source.apply(execution);
    if (local) {
      execution.writeLocal(target, value);
    } else {
      execution.parent().write(target, value);
    }
  }
}
