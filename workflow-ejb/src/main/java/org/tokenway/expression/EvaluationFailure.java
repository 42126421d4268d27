package org.tokenway.expression;

import org.jspecify.annotations.Nullable;

/**
 * Carries a reason out to where the expression's text is known. It is no {@code ELException}, so
 * that EL neither wraps it nor takes it as a cue to look for a class of the same name.
 */
class EvaluationFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  EvaluationFailure(String reason) {
    this(reason, null);
  }

  EvaluationFailure(String reason, @Nullable Throwable cause) {
    super(reason, cause, false, false);
  }

  /** A name that is neither a variable nor a bean. */
  static final class UnknownName extends EvaluationFailure {
    private static final long serialVersionUID = 1L;

    UnknownName(String reason) {
      super(reason);
    }
  }
}
