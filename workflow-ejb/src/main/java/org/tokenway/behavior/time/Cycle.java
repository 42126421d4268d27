package org.tokenway.behavior.time;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WorkingCalendar;

/** The times at which a timer repeats. */
interface Cycle {
  /**
   * Reads an ISO 8601 repeating interval or a cron expression.
   *
   * @param armed when and in which zone the timer began to wait
   * @param calendar counts the period of an interval; null for elapsed time
   */
  static Cycle parse(String text, ZonedDateTime armed, @Nullable WorkingCalendar calendar) {
    String cycle = text.strip();
    return cycle.regionMatches(true, 0, "R", 0, 1)
        ? RepeatingInterval.parse(cycle, armed, calendar)
        : CronCycle.parse(cycle, armed.getZone());
  }

  /** Returns the first time that is later than the given one. */
  Optional<Instant> after(Instant time);

  /** Tells whether it has a count, which is kept even if the engine was down when some were due. */
  boolean isCounted();
}
