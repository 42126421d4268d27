package org.tokenway.behavior.form;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FieldProblem.Kind;
import org.tokenway.api.FormType;

/** The type of a field, together with the class of its variable. */
public enum Storage {
  TEXT(FormType.TEXT),
  LONG_TEXT(FormType.LONG_TEXT),
  LONG(FormType.WHOLE_NUMBER),
  INTEGER(FormType.WHOLE_NUMBER),
  DECIMAL(FormType.DECIMAL),
  DOUBLE(FormType.DECIMAL),
  FLOAT(FormType.DECIMAL),
  DATE(FormType.DATE),
  DATE_TIME(FormType.DATE),
  DATE_AS_TEXT(FormType.DATE),
  BOOLEAN(FormType.BOOLEAN),
  CHOICE(FormType.CHOICE),
  FILE(FormType.FILE);

  private final FormType type;

  Storage(FormType type) {
    this.type = type;
  }

  public FormType type() {
    return type;
  }

  /** Finds what the name of a type in a BPMN model stands for. */
  public static Optional<Storage> named(String name) {
    return Optional.ofNullable(
        switch (name.strip().toLowerCase(Locale.ROOT)) {
          case "string" -> TEXT;
          case "textarea" -> LONG_TEXT;
          case "long" -> LONG;
          case "integer" -> INTEGER;
          case "decimal" -> DECIMAL;
          case "double" -> DOUBLE;
          case "date" -> DATE;
          case "boolean" -> BOOLEAN;
          case "enum" -> CHOICE;
          case "file" -> FILE;
          default -> null;
        });
  }

  /** Returns a number in the class of the type, unless the variable could not hold it. */
  Object fit(BigDecimal number) {
    switch (this) {
      case LONG -> within(number, Long.MIN_VALUE, Long.MAX_VALUE);
      case INTEGER -> within(number, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case DOUBLE -> within(number, -Double.MAX_VALUE, Double.MAX_VALUE);
      case FLOAT -> within(number, -Float.MAX_VALUE, Float.MAX_VALUE);
      default -> {}
    }
    if (type == FormType.DECIMAL) {
      return number;
    } else if (number.stripTrailingZeros().scale() > 0) {
      throw Refusal.unreadable("must be a whole number");
    }
    return number.longValueExact();
  }

  private static void within(BigDecimal number, Number least, Number most) {
    if (number.compareTo(Numbers.of(least)) < 0) {
      throw new Refusal(Kind.TOO_SMALL, least.toString(), "must be at least " + least);
    } else if (number.compareTo(Numbers.of(most)) > 0) {
      throw new Refusal(Kind.TOO_LARGE, most.toString(), "must be at most " + most);
    }
  }

  /**
   * Returns what the variable holds for an object of the type's class.
   *
   * @param before what it has held so far, whose time of day stays if the date does
   */
  public Object variableOf(Object value, Supplier<@Nullable Object> before) {
    return switch (this) {
      case INTEGER -> Integer.valueOf(((Number) value).intValue());
      case DOUBLE -> Double.valueOf(((Number) value).doubleValue());
      case FLOAT -> Float.valueOf(((Number) value).floatValue());
      case DATE_AS_TEXT -> value.toString();
      case DATE_TIME -> withTimeOf((LocalDate) value, before.get());
      default -> value;
    };
  }

  private static Object withTimeOf(LocalDate date, @Nullable Object before) {
    return (before instanceof LocalDateTime local && local.toLocalDate().equals(date))
            || (before instanceof OffsetDateTime zoned && zoned.toLocalDate().equals(date))
        ? before
        : date.atStartOfDay();
  }
}
