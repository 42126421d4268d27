package org.tokenway.model.xml;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where an element came from. Only the leftovers are part of equality, and in any order, so that
 * two spellings of one element are equal.
 *
 * @param markup the element as it was written, or null if it was built in Java
 */
public record Source(@Nullable Markup markup, List<Leftover> leftovers) {
  /** The source of an element that was built in Java. */
  public static final Source NONE = new Source(null, List.of());

  public Source {
    leftovers = List.copyOf(leftovers);
  }

  /** Returns the line in the file, or 0 where there is none. */
  public int line() {
    return markup == null ? 0 : markup.line();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source that && counts().equals(that.counts());
  }

  @Override
  public int hashCode() {
    return counts().hashCode();
  }

  @Override
  public String toString() {
    return "line " + line() + (leftovers.isEmpty() ? "" : " " + leftovers);
  }

  private Map<Leftover, Long> counts() {
    return leftovers.stream()
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }
}
