package org.tokenway.migration;

import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Edge;

/**
 * Where a token of a scope is.
 *
 * @param node the node that it is at, or in front of
 * @param port the edge on which it waits in front of that node, if it does
 */
record Place(String node, @Nullable String port) {
  static Place at(String node) {
    return new Place(node, null);
  }

  static Place on(Edge port) {
    return new Place(port.target(), port.id());
  }
}
