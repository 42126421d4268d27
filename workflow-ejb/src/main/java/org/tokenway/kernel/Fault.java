package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Something thrown that travels outwards, through scopes and calling instances, to the nearest
 * catcher.
 *
 * @param kind what sort of thing
 * @param code tells faults of one kind apart
 * @param message says more
 */
public record Fault(Kind kind, @Nullable String code, @Nullable String message) {
  /** What can be thrown. */
  public enum Kind {
    ERROR,
    /** The only kind that may go uncaught. */
    ESCALATION,
    CANCEL
  }

  /**
   * Catches faults. It needs no subscription, since the thrower looks for it.
   *
   * @param kind the kind that it catches
   * @param code the code that it catches; null for any
   * @param codeVariable the variable that receives the code
   * @param messageVariable the variable that receives the message
   */
  public record Catch(
      Kind kind,
      @Nullable String code,
      @Nullable String codeVariable,
      @Nullable String messageVariable)
      implements Trigger {
    @Override
    public @Nullable Wait arm(Execution waiting) {
      return null;
    }
  }
}
