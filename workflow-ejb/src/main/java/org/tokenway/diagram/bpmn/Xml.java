package org.tokenway.diagram.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BaseElement;
import org.tokenway.model.xml.Markup;

/** Reads the parts of a document that have no records of their own. */
final class Xml {
  private Xml() {}

  static List<Markup> children(@Nullable Markup parent, String name) {
    return parent == null
        ? List.of()
        : parent.children().stream().filter(child -> is(child, name)).toList();
  }

  static List<Markup> children(BaseElement parent, String name) {
    return children(parent.header().source().markup(), name);
  }

  static boolean is(Markup element, String name) {
    return element.name().getLocalPart().equals(name);
  }

  /** Returns an attribute, or an empty string. */
  static String value(@Nullable Markup element, String attribute) {
    return element == null ? "" : requireNonNullElse(element.attribute(attribute), "").strip();
  }

  static String value(BaseElement element, String attribute) {
    return value(element.header().source().markup(), attribute);
  }

  static boolean isTrue(@Nullable Markup element, String attribute) {
    return Set.of("true", "1").contains(value(element, attribute));
  }

  static boolean isFalse(@Nullable Markup element, String attribute) {
    return Set.of("false", "0").contains(value(element, attribute));
  }

  /** Returns the id that an attribute refers to, with no prefix. */
  static String ref(@Nullable Markup element, String attribute) {
    String ref = value(element, attribute);
    return ref.substring(ref.indexOf(':') + 1);
  }
}
