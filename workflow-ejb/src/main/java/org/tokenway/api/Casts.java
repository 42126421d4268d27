package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** Gives a variable's value the type that a caller asks for. */
final class Casts {
  private Casts() {}

  static <T> @Nullable T variable(String name, @Nullable Object value, @Nullable Class<T> type) {
    if (type == null) {
      throw new InvalidArgumentException(
          "The type of variable '" + name + "' is required, but was null");
    } else if (value != null && !type.isInstance(value)) {
      throw new InvalidArgumentException(
          "Variable '%s' is a %s, not a %s"
              .formatted(name, value.getClass().getName(), type.getName()));
    }
    return type.cast(value);
  }
}
