package org.tokenway.behavior.time;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An ISO 8601 duration. Its days follow the calendar, so {@code P1D} keeps the time of day across a
 * change of daylight saving; its hours do not.
 */
public record Span(Period period, Duration duration) {
  /** Reads text such as {@code P1DT12H}, a {@code Duration} or a {@code Period}. */
  public static Span of(@Nullable Object value) {
    String text = String.valueOf(value).strip().toUpperCase(Locale.ROOT);
    int time = text.indexOf('T');
    try {
      var span =
          new Span(
              text.startsWith("PT")
                  ? Period.ZERO
                  : Period.parse(time < 0 ? text : text.substring(0, time)),
              time < 0 ? Duration.ZERO : Duration.parse("P" + text.substring(time)));
      if (span.period.isNegative() || span.duration.isNegative()) {
        throw new DateTimeException("The duration '" + value + "' is negative");
      }
      return span;
    } catch (DateTimeParseException unreadable) {
      throw new DateTimeException(
          "'" + value + "' is not an ISO 8601 duration, such as PT15M or P2D", unreadable);
    }
  }

  static boolean looksLikeOne(Object value) {
    return value.toString().strip().regionMatches(true, 0, "P", 0, 1);
  }

  boolean isZero() {
    return period.isZero() && duration.toMillis() == 0;
  }

  ZonedDateTime addTo(ZonedDateTime start, long times) {
    return (period.isZero()
            ? start
            : start.plus(period.multipliedBy(Math.toIntExact(times))).withEarlierOffsetAtOverlap())
        .plus(duration.multipliedBy(times));
  }
}
