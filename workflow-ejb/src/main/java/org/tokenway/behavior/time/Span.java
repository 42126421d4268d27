package org.tokenway.behavior.time;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WorkingCalendar;

/**
 * An ISO 8601 duration. Its days follow the calendar, so {@code P1D} keeps the time of day across a
 * change of daylight saving; its hours do not.
 */
public record Span(Period period, Duration duration, @Nullable WorkingCalendar calendar) {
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
              time < 0 ? Duration.ZERO : Duration.parse("P" + text.substring(time)),
              null);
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

  /** Returns the same length in working time or, given null, in elapsed time. */
  Span counting(@Nullable WorkingCalendar working) {
    if (working != null && period.toTotalMonths() != 0) {
      throw new DateTimeException(
          "Working time is counted in days and hours, not in months or years");
    }
    return new Span(period, duration, working);
  }

  @SuppressWarnings("JavaPeriodGetDays") // A span with a calendar has no months.
  ZonedDateTime addTo(ZonedDateTime start, long times) {
    if (calendar != null && times > 0) {
      return calendar.plus(start, period.getDays() * times, duration.multipliedBy(times));
    }
    return (period.isZero()
            ? start
            : start.plus(period.multipliedBy(Math.toIntExact(times))).withEarlierOffsetAtOverlap())
        .plus(duration.multipliedBy(times));
  }
}
