package org.tokenway.behavior.form;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.tokenway.api.FieldProblem.Kind;

/** A regular expression that gives up on text which would keep it busy. */
final class TextPattern {
  private static final long STEPS = 1_000_000;
  private static final long STEPS_PER_CHARACTER = 20;

  private final Pattern pattern;

  TextPattern(String expression) {
    if (expression.isEmpty()) {
      throw Refusal.unreadable("is empty");
    }
    try {
      pattern = Pattern.compile(expression);
    } catch (PatternSyntaxException malformed) {
      throw Refusal.unreadable("is no regular expression: " + malformed.getDescription());
    }
  }

  void check(Object value) {
    try {
      if (!pattern.matcher(new Metered(value.toString())).matches()) {
        throw new Refusal(Kind.NO_MATCH, pattern.pattern(), "must match " + pattern);
      }
    } catch (StackOverflowError tooLong) {
      // The matcher recurses once for each repetition of a group.
      throw givenUp();
    }
  }

  private Refusal givenUp() {
    return new Refusal(
        Kind.NO_MATCH, pattern.pattern(), "takes too long to check against " + pattern);
  }

  /** Text that can be looked at only so often. */
  private final class Metered implements CharSequence {
    private final String text;
    private long stepsLeft;

    Metered(String text) {
      this.text = text;
      this.stepsLeft = STEPS + STEPS_PER_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
      if (--stepsLeft < 0) {
        throw givenUp();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
