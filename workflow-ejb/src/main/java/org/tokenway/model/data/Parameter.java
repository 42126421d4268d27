package org.tokenway.model.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@code inputParameter} or {@code outputParameter}, or an entry of a map inside one. */
public record Parameter(String name, Value value) {

  /** What a parameter is set to. */
  public sealed interface Value {}

  /** Text that may hold expressions; null sets the variable to null. */
  public record Text(@Nullable String text) implements Value {}

  /** A list of values. */
  public record ListOf(List<Value> items) implements Value {
    public ListOf {
      items = List.copyOf(items);
    }
  }

  /** A map whose keys are the names of its entries. */
  public record MapOf(List<Parameter> entries) implements Value {
    public MapOf {
      entries = List.copyOf(entries);
    }
  }
}
