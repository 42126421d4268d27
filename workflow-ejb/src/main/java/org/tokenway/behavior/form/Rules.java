package org.tokenway.behavior.form;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.tokenway.api.FieldProblem.Kind;
import org.tokenway.api.FormType;

/**
 * The constraints of a field. Every bound is itself allowed.
 *
 * @param texts their arguments by their names, in plain notation
 * @param checks each throws a {@link Refusal} at a value that does not meet it
 */
public record Rules(Map<String, String> texts, List<Consumer<Object>> checks) {
  /** The names of the constraints that have an argument. */
  public static final List<String> NAMES =
      List.of("min", "max", "minlength", "maxlength", "pattern");

  public static final Rules NONE = new Rules(Map.of(), List.of());

  /** Checks an object of the field's type. */
  public void check(Object value) {
    checks.forEach(check -> check.accept(value));
  }

  /**
   * Compiles constraints, given by their names.
   *
   * @param problems told of each that could not be enforced
   */
  static Rules of(Field field, Map<String, String> given, Consumer<String> problems) {
    var texts = new LinkedHashMap<String, String>();
    var bounds = new HashMap<String, BigDecimal>();
    var checks = new ArrayList<Consumer<Object>>();
    for (String name : NAMES.stream().filter(given::containsKey).toList()) {
      String text = requireNonNull(given.get(name));
      try {
        if (!suits(name, field.type())) {
          throw Refusal.unreadable("does not apply to the type " + field.type().getName());
        } else if (name.equals("pattern")) {
          checks.add(new TextPattern(text)::check);
          texts.put(name, text);
        } else {
          Object bound = bound(field, name, text);
          String plain = Field.textOf(bound);
          checks.add(limit(name, measure(bound), plain));
          bounds.put(name, measure(bound));
          texts.put(name, plain);
        }
      } catch (Refusal bad) {
        problems.accept("has a constraint " + name + " that " + bad.getMessage());
      }
    }
    for (String what : List.of("", "length")) {
      BigDecimal least = bounds.get("min" + what);
      if (least != null && least.compareTo(bounds.getOrDefault("max" + what, least)) > 0) {
        problems.accept("has a min" + what + " above its max" + what);
      }
    }
    return new Rules(Collections.unmodifiableMap(texts), List.copyOf(checks));
  }

  private static boolean suits(String name, FormType type) {
    boolean ofSize = name.equals("min") || name.equals("max");
    return switch (type) {
      case TEXT, LONG_TEXT -> !ofSize;
      case WHOLE_NUMBER, DECIMAL, DATE -> ofSize;
      case BOOLEAN, CHOICE, FILE -> false;
    };
  }

  private static Object bound(Field field, String name, String text) {
    if (!name.endsWith("length")) {
      return Optional.ofNullable(field.read(text, null, ZoneOffset.UTC))
          .orElseThrow(() -> Refusal.unreadable("gives no bound"));
    } else if (!text.strip().matches("\\d{1,9}")) {
      throw Refusal.unreadable("must be a number of characters");
    }
    return Long.valueOf(text.strip());
  }

  private static Consumer<Object> limit(String name, BigDecimal bound, String text) {
    boolean lower = name.startsWith("min");
    boolean ofLength = name.endsWith("length");
    Kind below = ofLength ? Kind.TOO_SHORT : Kind.TOO_SMALL;
    Kind above = ofLength ? Kind.TOO_LONG : Kind.TOO_LARGE;
    String demand =
        (ofLength ? "must have at %s %s characters" : "must be at %s %s")
            .formatted(lower ? "least" : "most", text);
    return value -> {
      int order = measure(value).compareTo(bound);
      if (lower ? order < 0 : order > 0) {
        throw new Refusal(lower ? below : above, text, demand);
      }
    };
  }

  /** Returns what bounds compare with: the length of text, the day of a date, or the number. */
  private static BigDecimal measure(Object value) {
    if (value instanceof String text) {
      return BigDecimal.valueOf(text.codePointCount(0, text.length()));
    }
    return Numbers.of(
        value instanceof LocalDate date ? Long.valueOf(date.toEpochDay()) : (Number) value);
  }
}
