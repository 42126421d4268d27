package org.tokenway.model.data;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A property, input or output of a process or node, which associations name by its id. */
public record DataItem(Kind kind, String id, @Nullable String name) {

  /** The three items. */
  public enum Kind {
    PROPERTY,
    INPUT,
    OUTPUT
  }

  /** Returns items in the order that XML can hold: properties, then inputs, then outputs. */
  public static List<DataItem> inSchemaOrder(List<DataItem> items) {
    return items.size() < 2
        ? List.copyOf(items)
        : items.stream().sorted(Comparator.comparing(DataItem::kind)).toList();
  }

  /** Returns the name of the variable: the item's name, or else its id. */
  public String variable() {
    return requireNonNullElse(name, id).strip();
  }
}
