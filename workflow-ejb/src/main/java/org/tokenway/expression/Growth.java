package org.tokenway.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Stops the short expressions that would fill the heap, or compute for hours, by mistake. */
final class Growth {
  private static final int MAX_TEXT_LENGTH = 1 << 25;
  private static final int MAX_DIGITS = 100_000;

  private Growth() {}

  /** Checks a lambda's argument, which a recursion can double at every level. */
  static void checkText(@Nullable Object value) {
    if (value instanceof String text) {
      checkLength(text.length());
    }
  }

  /** Checks the calls whose first argument multiplies the size of the result. */
  static void checkCall(Object target, String method, @Nullable Object[] arguments) {
    if (arguments.length == 0 || !(arguments[0] instanceof Integer count)) {
      return;
    }
    if (target instanceof String text && (method.equals("repeat") || method.equals("indent"))) {
      checkLength((long) text.length() * count);
    } else if (target instanceof BigDecimal || target instanceof BigInteger) {
      long digits =
          switch (method) {
            case "pow" -> (long) target.toString().length() * count;
            case "setScale", "movePointLeft", "movePointRight", "shiftLeft", "shiftRight" -> count;
            default -> 0;
          };
      if (Math.abs(digits) > MAX_DIGITS) {
        throw new EvaluationFailure("it makes a number of more than " + MAX_DIGITS + " digits");
      }
    }
  }

  private static void checkLength(long length) {
    if (length > MAX_TEXT_LENGTH) {
      throw new EvaluationFailure(
          "it makes a text of more than " + MAX_TEXT_LENGTH + " characters");
    }
  }
}
