package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Ties the components of a record to parts of its XML. In reading, each call returns what the XML
 * says. In writing, each call puts the component into the XML.
 */
public interface Binding<T> {

  /** Binds a component that may be null. */
  <V> @Nullable V optional(Part<V> part, Function<T, @Nullable V> component);

  /** Binds a component whose part always has a value, such as a list, flag or group. */
  default <V> V get(Part<V> part, Function<T, V> component) {
    return requireNonNull(optional(part, component));
  }

  /** Returns the local name of the XML element. */
  String elementName();
}
