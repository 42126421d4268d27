package org.tokenway.behavior.time;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A cron expression: Quartz's six or seven fields, or Unix's five, with a zone after them or as
 * {@code TZ=zone} before them.
 *
 * @param everyHour whether it is meant by the elapsed hour, rather than by the clock on the wall
 */
record CronCycle(ExecutionTime times, ZoneId zone, boolean everyHour) implements Cycle {
  static Cycle parse(String text, ZoneId otherwise) {
    var fields = new ArrayList<>(Arrays.asList(text.split("\\s+")));
    ZoneId zone = otherwise;
    if (fields.get(0).matches("(CRON_)?TZ=.*")) {
      zone = ZoneId.of(fields.remove(0).replaceFirst(".*=", ""));
    } else if (fields.size() > 5
        && fields.get(fields.size() - 1).matches("[A-Za-z]{4,}/.*|Etc/.*|US/.*|UTC|GMT|Z")) {
      zone = ZoneId.of(fields.remove(fields.size() - 1));
    }
    boolean unix = fields.size() == 5;
    if (fields.size() > 5 && fields.get(5).equals("*") && !fields.get(3).equals("?")) {
      fields.set(5, "?"); // Quartz wants one of the two days left open, which "every day" is.
    }
    try {
      var parser =
          new CronParser(
              CronDefinitionBuilder.instanceDefinitionFor(unix ? CronType.UNIX : CronType.QUARTZ));
      return new CronCycle(
          ExecutionTime.forCron(parser.parse(String.join(" ", fields))),
          zone,
          fields.get(unix ? 1 : 2).matches("\\*|[*0]/1"));
    } catch (IllegalArgumentException unreadable) {
      throw new DateTimeException(
          "'%s' is neither a repeating interval, such as R3/PT1H, nor a cron expression: %s"
              .formatted(text, unreadable.getMessage()),
          unreadable);
    }
  }

  @Override
  public Optional<Instant> after(Instant time) {
    return everyHour ? elapsedAfter(time, zone.getRules().getOffset(time)) : onWallAfter(time);
  }

  /** Keeps to one offset for as long as the zone does, so an hour that is repeated counts twice. */
  private Optional<Instant> elapsedAfter(Instant time, ZoneOffset offset) {
    Optional<Instant> next =
        next(time.atOffset(offset).toLocalDateTime()).map(wall -> wall.toInstant(offset));
    ZoneOffsetTransition change = zone.getRules().nextTransition(time);
    if (change != null && change.getOffsetAfter().equals(offset)) {
      change = zone.getRules().nextTransition(change.getInstant());
    }
    return change == null || next.isEmpty() || next.get().isBefore(change.getInstant())
        ? next
        : elapsedAfter(change.getInstant().minusSeconds(1), change.getOffsetAfter());
  }

  /**
   * Finds the next time on the wall clock, and only then places it in the zone. So a time that
   * daylight saving skips comes an hour later, and one that it repeats comes once.
   */
  private Optional<Instant> onWallAfter(Instant time) {
    // Begins earlier, for a skipped time that has yet to come.
    return Stream.iterate(
            next(earlierOf(time.atZone(zone))),
            Optional::isPresent,
            wall -> wall.flatMap(this::next))
        .map(wall -> wall.orElseThrow().atZone(zone).toInstant())
        .filter(time::isBefore)
        .findFirst();
  }

  private Optional<LocalDateTime> next(LocalDateTime wall) {
    return times
        .nextExecution(wall.atZone(ZoneOffset.UTC).truncatedTo(ChronoUnit.SECONDS))
        .map(ZonedDateTime::toLocalDateTime);
  }

  private static LocalDateTime earlierOf(ZonedDateTime time) {
    LocalDateTime byEarlierOffset =
        time.withZoneSameInstant(time.minusHours(1).getOffset()).toLocalDateTime();
    return Collections.min(List.of(time.toLocalDateTime(), byEarlierOffset));
  }

  @Override
  public boolean isCounted() {
    return false;
  }
}
