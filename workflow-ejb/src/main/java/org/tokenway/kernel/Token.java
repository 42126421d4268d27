package org.tokenway.kernel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a thread of control comes from.
 *
 * @param edge the id of the edge that it came by, if any
 * @param value the weight of that edge
 * @param step rises along its way
 * @param origin the id of the node that it came from, if any; after a join, several with {@code &}
 * @param alive false for a token that only tells joins not to wait; BPMN has none
 * @param cause the number of the latest entry in its scope's {@link Journal} that it descends from,
 *     or 0
 * @param aside whether an event has sent it off beside the work, such as for a reminder
 */
public record Token(
    @Nullable String edge,
    int value,
    long step,
    @Nullable String origin,
    boolean alive,
    long cause,
    boolean aside) {
  static final Token FIRST = new Token(null, 1, 0, null, true, 0, false);

  /** Returns the token as it is on an edge. */
  public Token along(Edge next, long nextStep, @Nullable String nextOrigin, boolean staysAlive) {
    return new Token(next.id(), next.weight(), nextStep, nextOrigin, staysAlive, cause, aside);
  }

  Token along(Edge next) {
    return along(next, step + 1, next.source(), alive);
  }

  /** Returns the token of a node that starts inside this one's. */
  Token inside() {
    return new Token(null, value, step, null, alive, 0, false);
  }

  /** Returns the token of a node that starts in the same scope as this one, by no edge. */
  Token beside() {
    return new Token(null, value, step, null, alive, cause, aside);
  }

  Token sentAside() {
    return new Token(null, value, step, null, alive, cause, true);
  }

  Token atStep(long other) {
    return new Token(edge, value, other, origin, alive, cause, aside);
  }

  Token from(@Nullable String other) {
    return new Token(edge, value, step, other, alive, cause, aside);
  }

  Token causedBy(long entry) {
    return new Token(edge, value, step, origin, alive, entry, aside);
  }

  /** Makes one token of those that a join takes. It is alive if any of them is. */
  static Token merge(List<Token> tokens) {
    Token last = tokens.get(tokens.size() - 1);
    if (tokens.size() == 1) {
      return last;
    }
    List<Token> living = tokens.stream().filter(Token::alive).toList();
    String origins =
        living.stream()
            .map(Token::origin)
            .filter(Objects::nonNull)
            .distinct()
            .collect(joining("&"));
    return new Token(
        last.edge,
        tokens.stream().mapToInt(Token::value).sum(),
        tokens.stream().mapToLong(Token::step).max().orElseThrow(),
        origins.isEmpty() ? null : origins,
        !living.isEmpty(),
        0,
        tokens.stream().allMatch(Token::aside));
  }
}
