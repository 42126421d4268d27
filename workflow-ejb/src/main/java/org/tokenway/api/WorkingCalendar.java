package org.tokenway.api;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * When people work, for due dates and timers that count working time. Immutable: each {@code with}
 * method returns a copy.
 *
 * <pre>{@code
 * WorkingCalendar.standard()
 *     .withHours("09:00-12:00, 13:00-18:00")
 *     .withHolidays(Set.of(LocalDate.of(2030, 10, 1)))
 *     .withZone(ZoneId.of("Asia/Shanghai"));
 * }</pre>
 */
public final class WorkingCalendar {
  private static final int MAX_YEARS = 1_000;

  /** Its ends count from midnight, by the clock on the wall. */
  private record Shift(Duration from, Duration until) {}

  private final List<Shift> shifts;
  private final Set<DayOfWeek> weekend;
  private final Set<LocalDate> holidays;
  private final Set<LocalDate> extraWorkdays;
  private final @Nullable ZoneId zone;

  private WorkingCalendar(
      List<Shift> shifts,
      Set<DayOfWeek> weekend,
      Set<LocalDate> holidays,
      Set<LocalDate> extraWorkdays,
      @Nullable ZoneId zone) {
    this.shifts = List.copyOf(shifts);
    this.weekend = Set.copyOf(weekend);
    this.holidays = Set.copyOf(holidays);
    this.extraWorkdays = Set.copyOf(extraWorkdays);
    this.zone = zone;
  }

  /** Monday to Friday, 08:30 to 12:00 and 13:30 to 17:30, in the zone of the engine's clock. */
  public static WorkingCalendar standard() {
    return new WorkingCalendar(
        parse("08:30-12:00, 13:30-17:30"),
        Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY),
        Set.of(),
        Set.of(),
        null);
  }

  /** Sets the hours of a working day, such as {@code 09:00-12:00, 13:00-18:00}. */
  public WorkingCalendar withHours(String hours) {
    return new WorkingCalendar(parse(hours), weekend, holidays, extraWorkdays, zone);
  }

  public WorkingCalendar withWeekend(Set<DayOfWeek> days) {
    if (days.size() == DayOfWeek.values().length) {
      throw new InvalidArgumentException("A weekend cannot have all seven days");
    }
    return new WorkingCalendar(shifts, days, holidays, extraWorkdays, zone);
  }

  public WorkingCalendar withHolidays(Set<LocalDate> days) {
    return new WorkingCalendar(shifts, weekend, days, extraWorkdays, zone);
  }

  /** Sets the days on which people work although they fall on a weekend. */
  public WorkingCalendar withExtraWorkdays(Set<LocalDate> days) {
    return new WorkingCalendar(shifts, weekend, holidays, days, zone);
  }

  public WorkingCalendar withZone(ZoneId zone) {
    return new WorkingCalendar(shifts, weekend, holidays, extraWorkdays, zone);
  }

  /**
   * Returns when so much working time has passed. A day is as long as a working day's hours
   * together.
   *
   * @param start its zone counts only if the calendar has none
   */
  public ZonedDateTime plus(ZonedDateTime start, long days, Duration time) {
    Duration day =
        shifts.stream()
            .map(shift -> shift.until().minus(shift.from()))
            .reduce(Duration.ZERO, Duration::plus);
    Duration left = day.multipliedBy(days).plus(time);
    if (left.isNegative()) {
      throw new InvalidArgumentException("Working time cannot be negative, but is " + left);
    }
    ZonedDateTime local = start.withZoneSameInstant(requireNonNullElse(zone, start.getZone()));
    for (LocalDate date = local.toLocalDate();
        date.getYear() <= local.getYear() + MAX_YEARS;
        date = date.plusDays(1)) {
      for (Shift shift : isWorkday(date) ? shifts : List.<Shift>of()) {
        ZonedDateTime begin = date.atStartOfDay().plus(shift.from()).atZone(local.getZone());
        ZonedDateTime from = begin.isAfter(local) ? begin : local;
        Duration available =
            Duration.between(from, date.atStartOfDay().plus(shift.until()).atZone(local.getZone()));
        if (available.compareTo(left) >= 0) {
          return from.plus(left);
        }
        left = available.isNegative() ? left : left.minus(available);
      }
    }
    throw new DateTimeException("That much working time takes more than " + MAX_YEARS + " years");
  }

  private boolean isWorkday(LocalDate date) {
    return extraWorkdays.contains(date)
        || !(weekend.contains(date.getDayOfWeek()) || holidays.contains(date));
  }

  private static List<Shift> parse(String hours) {
    var shifts = new ArrayList<Shift>();
    Duration earliest = Duration.ZERO;
    for (String text : hours.split("[,;]", -1)) {
      Matcher parts =
          Pattern.compile("(\\d\\d?):([0-5]\\d)\\s*[-–]\\s*(\\d\\d?):([0-5]\\d)")
              .matcher(text.strip());
      Shift shift = parts.matches() ? new Shift(time(parts, 1), time(parts, 3)) : null;
      if (shift == null
          || shift.from().compareTo(earliest) < 0
          || shift.from().compareTo(shift.until()) >= 0
          || shift.until().compareTo(Duration.ofDays(1)) > 0) {
        throw new InvalidArgumentException(
            "Working hours must be in order within one day, as in 09:00-12:00, 13:00-18:00, but are '"
                + hours
                + "'");
      }
      shifts.add(shift);
      earliest = shift.until();
    }
    return shifts;
  }

  private static Duration time(Matcher parts, int group) {
    return Duration.ofHours(Long.parseLong(parts.group(group)))
        .plusMinutes(Long.parseLong(parts.group(group + 1)));
  }
}
