package org.tokenway.model.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A data input or output association as written. {@link DataNames#copies} says what it moves. */
public record DataAssociation(
    List<String> sourceRefs,
    @Nullable String targetRef,
    @Nullable String transformation,
    List<Copy> assignments) {

  /**
   * Copies a value.
   *
   * @param from an expression, or the name of a variable
   * @param to the name of a variable
   */
  public record Copy(String from, String to) {}

  public DataAssociation {
    sourceRefs = List.copyOf(sourceRefs);
    assignments = List.copyOf(assignments);
  }
}
