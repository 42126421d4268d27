package org.tokenway.behavior.signing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the ids of users and groups from what an expression gives. */
public final class Ids {
  private Ids() {}

  /** Takes a collection, or text with commas between the ids. Leaves out blanks and repeats. */
  public static List<String> of(@Nullable Object value) {
    Stream<?> several =
        value instanceof Collection<?> collection
            ? collection.stream()
            : Stream.ofNullable(value).flatMap(text -> Arrays.stream(text.toString().split(",")));
    return several
        .filter(Objects::nonNull)
        .map(id -> id.toString().strip())
        .filter(id -> !id.isEmpty())
        .distinct()
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
