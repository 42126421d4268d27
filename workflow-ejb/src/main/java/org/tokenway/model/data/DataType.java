package org.tokenway.model.data;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types of data objects. */
public enum DataType {
  STRING,
  BOOLEAN,
  INT,
  LONG,
  DOUBLE,
  DECIMAL,
  DATE,
  DATE_TIME,
  /** No type, or a structure that the engine does not know. */
  ANY;

  /** Returns the type for a name of XML Schema, with or without a prefix. */
  public static DataType named(@Nullable String name) {
    String local = name == null ? "" : name.substring(name.indexOf(':') + 1);
    return switch (local.toLowerCase(Locale.ROOT)) {
      case "string" -> STRING;
      case "boolean" -> BOOLEAN;
      case "int", "integer" -> INT;
      case "long" -> LONG;
      case "double", "float" -> DOUBLE;
      case "decimal" -> DECIMAL;
      case "date" -> DATE;
      case "datetime" -> DATE_TIME;
      default -> ANY;
    };
  }

  /**
   * Converts an initial value. A date and time gives an {@code OffsetDateTime} if it has an offset,
   * and otherwise a {@code LocalDateTime}.
   *
   * @throws IllegalArgumentException if the text is not of this type
   */
  public Object parse(String text) {
    try {
      return switch (this) {
        case STRING, ANY -> text;
        case BOOLEAN -> parseBoolean(text);
        case INT -> Integer.valueOf(text);
        case LONG -> Long.valueOf(text);
        case DOUBLE -> Double.valueOf(text);
        case DECIMAL -> new BigDecimal(text);
        case DATE -> LocalDate.parse(text);
        case DATE_TIME ->
            DateTimeFormatter.ISO_DATE_TIME.parseBest(
                text, OffsetDateTime::from, LocalDateTime::from);
      };
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static Boolean parseBoolean(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw new IllegalArgumentException("Neither true nor false: " + text);
    };
  }
}
