package org.tokenway.behavior.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Trigger;
import org.tokenway.kernel.Wait;

/**
 * Waits for a date, a duration or the times of a cycle.
 *
 * @param kind how the value is read
 * @param value evaluated once, when the timer begins to wait
 * @param end after which a cycle has no more times; evaluated with the value
 * @param calendar counts its duration or period; null for elapsed time
 */
public record TimerTrigger(
    Kind kind, Expression value, @Nullable Expression end, @Nullable WorkingCalendar calendar)
    implements Trigger {
  private static final String CYCLE = "cycle";
  private static final String ARMED = "armed";
  private static final String DUE = "due";
  private static final String END = "end";

  /** The three timers. */
  public enum Kind {
    DATE,
    DURATION,
    CYCLE;

    /** Returns when a timer that begins to wait now is first due, if ever. */
    public Optional<Instant> firstDue(
        @Nullable Object value, ZonedDateTime now, @Nullable WorkingCalendar calendar) {
      return switch (this) {
        case DATE -> Optional.of(Times.point(value, now.getZone()).toInstant());
        case DURATION -> Optional.of(Span.of(value).counting(calendar).addTo(now, 1).toInstant());
        case CYCLE -> Cycle.parse(String.valueOf(value), now, calendar).after(now.toInstant());
      };
    }
  }

  @Override
  public @Nullable Wait arm(Execution waiting) {
    ZonedDateTime now = ZonedDateTime.now(waiting.context().clock());
    Object given = value.getValue(waiting);
    try {
      if (kind == Kind.CYCLE) {
        // With its zone, so that every node works out the same times.
        waiting.remember(ARMED, now);
        waiting.remember(CYCLE, String.valueOf(given));
        waiting.remember(
            END,
            end == null ? null : Times.point(end.getValue(waiting), now.getZone()).toInstant());
      }
      return schedule(waiting, kind.firstDue(given, now, calendar));
    } catch (DateTimeException | ArithmeticException unreadable) {
      throw cannotBeSet(waiting, unreadable);
    }
  }

  @Override
  public void tryOut(Execution waiting) {
    ZonedDateTime now = ZonedDateTime.now(waiting.context().clock());
    try {
      kind.firstDue(value.getValue(waiting), now, calendar);
      if (kind == Kind.CYCLE && end != null) {
        Times.point(end.getValue(waiting), now.getZone());
      }
    } catch (DateTimeException | ArithmeticException unreadable) {
      throw cannotBeSet(waiting, unreadable);
    }
  }

  private static ProcessEngineException cannotBeSet(Execution waiting, RuntimeException cause) {
    return new ProcessEngineException(
        "The timer of " + waiting.place() + " cannot be set: " + cause.getMessage(), cause);
  }

  @Override
  public @Nullable Wait rearm(Execution waiting) {
    if (kind != Kind.CYCLE) {
      return null;
    }
    Cycle cycle =
        Cycle.parse(
            waiting.recall(CYCLE, String.class).orElseThrow(),
            waiting.recall(ARMED, ZonedDateTime.class).orElseThrow(),
            calendar);
    Instant due = waiting.recall(DUE, Instant.class).orElseThrow();
    Instant now = waiting.context().clock().instant();
    return schedule(waiting, cycle.after(cycle.isCounted() || due.isAfter(now) ? due : now));
  }

  private @Nullable Wait schedule(Execution waiting, Optional<Instant> next) {
    Optional<Instant> due =
        next.filter(time -> !time.isAfter(waiting.recall(END, Instant.class).orElse(time)));
    if (kind == Kind.CYCLE) {
      // Not the job's own due time, which a retry moves.
      waiting.remember(DUE, due.orElse(null));
    }
    return due.map(Wait.Until::new).orElse(null);
  }
}
