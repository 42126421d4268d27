package org.tokenway.model.data;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** A property, input or output of a process or node, which associations name by its id. */
public record DataItem(Kind kind, String id, @Nullable String name) {

  /** The three items. */
  public enum Kind {
    PROPERTY,
    INPUT,
    OUTPUT
  }

  /** Returns the name of the variable: the item's name, or else its id. */
  public String variable() {
    return requireNonNullElse(name, id).strip();
  }
}
