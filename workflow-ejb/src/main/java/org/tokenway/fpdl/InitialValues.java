package org.tokenway.fpdl;

import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.data.DataType;
import org.tokenway.model.net.Net;

/** Reads the initial values of data fields. */
final class InitialValues {
  private InitialValues() {}

  /** Returns the value of a field that gives none. */
  static @Nullable Object zero(Net.DataType type) {
    return type == Net.DataType.DATETIME ? null : parse(type, "0");
  }

  static Object parse(Net.DataType type, String text) {
    return switch (type) {
      case STRING -> text;
      case INTEGER -> Integer.valueOf(text);
      case LONG -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case BOOLEAN -> parseBoolean(text);
      case DATETIME ->
          DateTimeFormatter.ISO_DATE_TIME.parseBest(
              text.length() <= 10 ? text + "T00:00" : text.replace(' ', 'T'),
              OffsetDateTime::from,
              LocalDateTime::from);
    };
  }

  static String expected(Net.DataType type) {
    return switch (type) {
      case STRING -> "text";
      case INTEGER, LONG -> "a whole number";
      case FLOAT, DOUBLE -> "a number such as 1234.5";
      case BOOLEAN -> "true or false";
      case DATETIME -> "a date such as 2030-01-31 or 2030-01-31 09:00:00";
    };
  }

  static boolean parseBoolean(String text) {
    return (Boolean) DataType.BOOLEAN.parse(text);
  }
}
