package org.tokenway.kernel;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names an execution, task or job. It contains its root instance's id, so a command knows what to
 * lock without asking the database.
 *
 * @param root the id of the root instance
 * @param number counts up within the root, which is number 0
 */
public record ExecutionId(String root, long number) implements Comparable<ExecutionId> {
  /** An id that nothing has. */
  public static final ExecutionId NONE = new ExecutionId("", 0);

  private static final Pattern FORM = Pattern.compile("([0-9a-z]{1,32})(?:-([1-9][0-9]{0,17}))?");

  /** Reads what {@link #toString} wrote. Any other text gives {@link #NONE}. */
  public static ExecutionId parse(String text) {
    Matcher parts = FORM.matcher(Texts.required("An id", text));
    if (!parts.matches()) {
      return NONE;
    }
    String number = parts.group(2);
    return new ExecutionId(parts.group(1), number == null ? 0 : Long.parseLong(number));
  }

  public boolean isRoot() {
    return number == 0;
  }

  /** Returns another id of the same root. */
  public ExecutionId withNumber(long other) {
    return new ExecutionId(root, other);
  }

  @Override
  public String toString() {
    return isRoot() ? root : root + '-' + number;
  }

  @Override
  public int compareTo(ExecutionId other) {
    return root.equals(other.root)
        ? Long.compare(number, other.number)
        : root.compareTo(other.root);
  }
}
