package org.tokenway.behavior.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WorkingCalendar;

/** Reads points in time, from the text of a model or the value of a variable. */
public final class Times {
  private Times() {}

  /** Reads a point in time or a date, which means its start. One without a zone is in the given. */
  static ZonedDateTime point(@Nullable Object value, ZoneId zone) {
    if (value instanceof ZonedDateTime zoned) {
      return zoned;
    } else if (value instanceof OffsetDateTime offset) {
      return offset.toZonedDateTime();
    } else if (value instanceof Instant instant) {
      return instant.atZone(zone);
    } else if (value instanceof Date date) {
      return Instant.ofEpochMilli(epochMillis(date)).atZone(zone);
    } else if (value instanceof LocalDateTime local) {
      return local.atZone(zone);
    } else if (value instanceof LocalDate day) {
      return day.atStartOfDay(zone);
    } else if (value instanceof String text) {
      return parse(text.strip(), zone);
    }
    throw new DateTimeException("'" + value + "' is not a date or a point in time");
  }

  @SuppressWarnings("JavaUtilDate") // java.sql.Date refuses toInstant().
  private static long epochMillis(Date date) {
    return date.getTime();
  }

  private static ZonedDateTime parse(String text, ZoneId otherwise) {
    int bracket = text.endsWith("]") ? text.indexOf('[') : -1;
    ZoneId zone =
        bracket < 0 ? otherwise : ZoneId.of(text.substring(bracket + 1, text.length() - 1));
    String iso =
        (bracket < 0 ? text : text.substring(0, bracket))
            .toUpperCase(Locale.ROOT)
            .replace(' ', 'T')
            .replaceFirst("(T.*[+-]\\d\\d)(\\d\\d)$", "$1:$2");
    try {
      TemporalAccessor read =
          iso.contains("T")
              ? DateTimeFormatter.ISO_DATE_TIME.parseBest(
                  iso, OffsetDateTime::from, LocalDateTime::from)
              : LocalDate.parse(iso);
      return bracket < 0 ? point(read, zone) : point(read, zone).withZoneSameInstant(zone);
    } catch (DateTimeParseException unreadable) {
      throw new DateTimeException(
          "'"
              + text
              + "' is not an ISO 8601 date or time, such as 2030-01-31, 2030-01-31T09:00Z or 2030-01-31T09:00[Europe/Berlin]",
          unreadable);
    }
  }

  /** Reads a due date: a point in time, or a duration from now. */
  public static Instant dueDate(
      Object value, ZonedDateTime now, @Nullable WorkingCalendar calendar) {
    return (Span.looksLikeOne(value)
            ? Span.of(value).counting(calendar).addTo(now, 1)
            : point(value, now.getZone()))
        .toInstant();
  }
}
