package org.tokenway.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The form of a user task or start event. */
public record Form(@Nullable String key, List<FormField> fields) {
  public static final Form NONE = new Form(null, List.of());

  public Form {
    fields = List.copyOf(fields);
  }
}
