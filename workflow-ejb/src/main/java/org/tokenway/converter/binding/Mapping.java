package org.tokenway.converter.binding;

/** Builds a record from its bound components, and so describes it for reading and for writing. */
@FunctionalInterface
public interface Mapping<T> {
  /** May be called more than once for an element, and must have no other effect. */
  T map(Binding<T> xml);
}
