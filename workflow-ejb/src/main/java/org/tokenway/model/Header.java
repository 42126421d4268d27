package org.tokenway.model;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.xml.Source;

/**
 * What every element has.
 *
 * @param id empty if the element has none
 */
public record Header(
    String id, @Nullable String name, @Nullable String documentation, Source source) {

  /** The header of an element that needs no id. */
  public static final Header NONE = of("");

  public static Header of(String id) {
    return of(id, null);
  }

  public static Header of(String id, @Nullable String name) {
    return new Header(id, name, null, Source.NONE);
  }

  public Header withName(@Nullable String name) {
    return new Header(id, name, documentation, source);
  }
}
