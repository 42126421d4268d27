package org.tokenway.model;

import org.jspecify.annotations.Nullable;

/** An element of a model that has a converter of its own. */
public interface BaseElement {
  Header header();

  /** Returns the local name of the element in XML, such as {@code userTask}. */
  String elementName();

  /** Returns the id, which is empty if the element has none. */
  default String id() {
    return header().id();
  }

  default @Nullable String name() {
    return header().name();
  }

  default @Nullable String documentation() {
    return header().documentation();
  }

  /** Returns the line in the file, or 0 where there is none. */
  default int line() {
    return header().source().line();
  }
}
