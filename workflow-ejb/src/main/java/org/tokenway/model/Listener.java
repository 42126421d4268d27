package org.tokenway.model;

import org.jspecify.annotations.Nullable;

/**
 * An execution listener or a task listener.
 *
 * @param event {@code start}, {@code end} or {@code take}; for a task {@code create}, {@code
 *     assignment}, {@code complete}, {@code delete} or {@code all}. Null means every event. On a
 *     sequence flow, a listener hears of the flow being taken whatever event it names.
 * @param implementation what it calls, unless it has a script
 * @param script what it runs, if it calls nothing
 */
public record Listener(
    @Nullable String event, @Nullable Implementation implementation, @Nullable Script script) {
  /** A script in a language, which is EL if none is named. */
  public record Script(@Nullable String format, String text) {}

  public Listener(@Nullable String event, @Nullable Implementation implementation) {
    this(event, implementation, null);
  }
}
