package org.tokenway.behavior.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WorkingCalendar;

/**
 * An ISO 8601 repeating interval: {@code R3/PT1H}, {@code R/start/P1D}, {@code R/P1D/end} or {@code
 * R/start/P1D/end}. Every time is worked out from the start, so that none drifts.
 *
 * @param skip 1 if the start is only when the timer was armed, and so not one of the times
 */
record RepeatingInterval(
    @Nullable Long count, ZonedDateTime start, int skip, Span span, @Nullable Instant end)
    implements Cycle {
  private static final String POINT = "(\\d[^/\\[]*(?:\\[[^]]*])?)";
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)R(\\d{1,9})?\\s*/\\s*(?:" + POINT + "\\s*/\\s*)?(P[^/]*)(?:/\\s*" + POINT + ")?");

  static Cycle parse(String text, ZonedDateTime armed, @Nullable WorkingCalendar calendar) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new DateTimeException(
          "'"
              + text
              + "' is not an ISO 8601 repeating interval, such as R3/PT1H or R/2030-01-01T09:00[Europe/Berlin]/P1D");
    }
    Span span = Span.of(parts.group(3)).counting(calendar);
    if (span.isZero()) {
      throw new DateTimeException("The period of '" + text + "' is zero");
    }
    ZonedDateTime start =
        parts.group(2) == null ? armed : Times.point(parts.group(2), armed.getZone());
    return new RepeatingInterval(
        parts.group(1) == null ? null : Long.valueOf(parts.group(1)),
        start,
        parts.group(2) == null ? 1 : 0,
        span,
        parts.group(4) == null ? null : Times.point(parts.group(4), start.getZone()).toInstant());
  }

  @Override
  public Optional<Instant> after(Instant time) {
    // Months differ in length, so the number of periods is found by halving, not by dividing.
    long low = 0;
    long high = 1;
    while (!occurrence(high).isAfter(time)) {
      high *= 2;
    }
    while (low < high) {
      long middle = (low + high) / 2;
      if (occurrence(middle).isAfter(time)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    Instant next = occurrence(low);
    return (count != null && low >= count) || (end != null && next.isAfter(end))
        ? Optional.empty()
        : Optional.of(next);
  }

  private Instant occurrence(long index) {
    return span.addTo(start, index + skip).toInstant().truncatedTo(ChronoUnit.MILLIS);
  }

  @Override
  public boolean isCounted() {
    return count != null;
  }
}
