package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Where a thread of control comes from.
 *
 * @param edge the id of the edge that it came by, if any
 * @param step how many nodes lie before it on its way
 * @param origin the id of the node that it came from, if any
 * @param alive false for a token that only tells joins not to wait; BPMN has none
 */
public record Token(@Nullable String edge, long step, @Nullable String origin, boolean alive) {
  static final Token FIRST = new Token(null, 0, null, true);

  Token along(Edge next) {
    return new Token(next.id(), step + 1, next.source(), alive);
  }

  /** Returns the token of a node that starts inside or beside this one's, by no edge. */
  Token spawned() {
    return new Token(null, step, null, alive);
  }

  /** Of two tokens that a join makes one, keeps the living one, or the one that came further. */
  Token merge(Token other) {
    return (alive == other.alive ? other.step >= step : other.alive) ? other : this;
  }
}
