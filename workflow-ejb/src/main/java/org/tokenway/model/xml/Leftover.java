package org.tokenway.model.xml;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something in an element's XML that its record does not express.
 *
 * @param parent the local name of the XML element in which it stands
 * @param markup the element; for the other kinds, a name with the value or reason as its text
 * @param expected the names that would have been understood in its place; not part of equality
 */
public record Leftover(Kind kind, String parent, Markup markup, List<String> expected) {

  /** What was left over. */
  public enum Kind {
    ATTRIBUTE,
    ELEMENT,
    /** A known attribute or element whose value makes no sense. */
    FAULT
  }

  public Leftover {
    expected = List.copyOf(expected);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Leftover that
        && kind == that.kind
        && parent.equals(that.parent)
        && markup.equals(that.markup);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, parent, markup);
  }
}
