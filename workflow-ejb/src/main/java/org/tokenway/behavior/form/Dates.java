package org.tokenway.behavior.form;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates that exist, have a year of four digits, and can mean only one day. */
final class Dates {
  /** An instant further from 1970 than this has no such date. */
  static final long FAR_SECONDS = 1L << 40;

  private static final int MAX_LENGTH = 100;
  private static final Pattern ISO = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)");
  private static final Pattern NUMBERS =
      Pattern.compile("(\\d{1,4}) ?[-./年] ?(\\d{1,2}) ?[-./月] ?(\\d{1,4}) ?[.日号]?");

  private Dates() {}

  static LocalDate parse(String typed, @Nullable Locale locale, @Nullable String pattern) {
    String text = typed.length() > MAX_LENGTH ? "" : Typing.plain(typed);
    Matcher iso = ISO.matcher(text);
    if (iso.matches()) {
      return inRange(of(iso, 1, 2, 3).orElse(null));
    }
    var meanings = new TreeSet<LocalDate>();
    if (pattern != null) {
      byPattern(text, pattern, requireNonNullElse(locale, Locale.ENGLISH)).ifPresent(meanings::add);
    }
    if (locale != null) {
      inNumbers(text, locale)
          .or(() -> byPattern(text, patternOf(FormatStyle.MEDIUM, locale), locale))
          .or(() -> byPattern(text, patternOf(FormatStyle.LONG, locale), locale))
          .ifPresent(meanings::add);
    }
    meanings.removeIf(date -> !isInRange(date));
    if (meanings.size() > 1) {
      throw Refusal.unreadable(
          "could mean " + meanings.first() + " or " + meanings.last() + ". Write one of these");
    }
    return inRange(meanings.pollFirst());
  }

  static LocalDate inRange(@Nullable LocalDate date) {
    if (date == null || !isInRange(date)) {
      throw Refusal.unreadable(
          "must be a date that exists, with its full year, such as 2030-01-31");
    }
    return date;
  }

  private static boolean isInRange(LocalDate date) {
    return date.getYear() >= 1000 && date.getYear() <= 9999;
  }

  /** The locale says only whether the day or the month comes first: separators vary too much. */
  private static Optional<LocalDate> inNumbers(String text, Locale locale) {
    Matcher parts = NUMBERS.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    } else if (parts.group(1).length() == 4) {
      return of(parts, 1, 2, 3);
    }
    String order = patternOf(FormatStyle.SHORT, locale).replaceAll("'[^']*'|[^dMy]", "");
    if (order.startsWith("y") || text.contains("年")) {
      return Optional.empty();
    }
    return order.startsWith("d") ? of(parts, 3, 2, 1) : of(parts, 3, 1, 2);
  }

  private static Optional<LocalDate> of(Matcher parts, int year, int month, int day) {
    try {
      return Optional.of(
          LocalDate.of(
              Integer.parseInt(parts.group(year)),
              Integer.parseInt(parts.group(month)),
              Integer.parseInt(parts.group(day))));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private static String patternOf(FormatStyle style, Locale locale) {
    return DateTimeFormatterBuilder.getLocalizedDateTimePattern(
        style, null, IsoChronology.INSTANCE, locale);
  }

  private static Optional<LocalDate> byPattern(String text, String pattern, Locale locale) {
    try {
      return Optional.of(LocalDate.parse(text, formatter(pattern, locale)));
    } catch (DateTimeException otherForm) {
      return Optional.empty();
    }
  }

  /** Lenient about leading zeros and the length of names, and strict about the calendar. */
  static DateTimeFormatter formatter(String pattern, Locale locale) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .parseLenient()
        .appendPattern(
            Typing.plain(pattern).replaceAll("\\byy\\b|(?<!y)yy(?=[Md])|(?<=[Md])yy(?!y)", "yyyy"))
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter(locale)
        .withResolverStyle(ResolverStyle.STRICT);
  }
}
