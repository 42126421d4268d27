package org.tokenway.model.net;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every element of a net has.
 *
 * @param id the id of its parent, a dot and its name; an edge that repeats a name has a number
 *     added
 * @param displayName null if it has none
 * @param description null if it has none
 * @param line where it is in its file
 * @param attributes its extended attributes, which hold the layout among other things
 */
public record Label(
    String id,
    @Nullable String displayName,
    @Nullable String description,
    int line,
    Map<String, String> attributes) {
  public Label {
    attributes = Map.copyOf(attributes);
  }

  /** Returns the name to show: the display name, or else the last part of the id. */
  public String title() {
    return requireNonNullElse(displayName, id.substring(id.lastIndexOf('.') + 1));
  }
}
