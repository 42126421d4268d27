package org.tokenway.store.sql;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * A piece of SQL with the values of its question marks. Users' text is only ever among the values.
 *
 * @param text the SQL
 * @param values none of them null
 */
public record Clause(String text, List<Object> values) {
  public static Clause of(String text, Object... values) {
    return new Clause(text, List.of(values));
  }

  /** Puts the parts in the places that the template marks with <code>{}</code>. */
  public static Clause format(String template, Clause... parts) {
    var text = new StringBuilder();
    var values = new ArrayList<Object>();
    int from = 0;
    for (Clause part : parts) {
      int place = template.indexOf("{}", from);
      text.append(template, from, place).append(part.text);
      values.addAll(part.values);
      from = place + 2;
    }
    return new Clause(text.append(template, from, template.length()).toString(), values);
  }

  /** Returns the condition that a column has one of the values, and so false if there are none. */
  public static Clause in(String column, List<String> values) {
    return values.isEmpty()
        ? of("false")
        : new Clause(
            column + " in (?" + ", ?".repeat(values.size() - 1) + ")", List.copyOf(values));
  }

  public static Clause all(List<Clause> conditions) {
    return join(" and ", "true", conditions);
  }

  public static Clause any(List<Clause> conditions) {
    return join(" or ", "false", conditions);
  }

  /** Puts the operator between the parts, and brackets around them all. */
  public static Clause join(String operator, String ifNone, List<Clause> conditions) {
    var text = new StringJoiner(operator, "(", ")").setEmptyValue(ifNone);
    var values = new ArrayList<Object>();
    for (Clause condition : conditions) {
      text.add(condition.text);
      values.addAll(condition.values);
    }
    return new Clause(text.toString(), values);
  }

  /**
   * Returns a time as it is stored. Takes Instant.MIN and Instant.MAX too, which stand for "no
   * bound".
   */
  public static long millis(Instant time) {
    try {
      return time.toEpochMilli();
    } catch (ArithmeticException tooFar) {
      return time.isBefore(Instant.EPOCH) ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }
}
