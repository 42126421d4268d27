package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.WorkingCalendar;

class WorkingTimeTest extends ApprovalTest {
  private static final WorkingCalendar BERLIN =
      WorkingCalendar.standard()
          .withZone(ZoneId.of("Europe/Berlin"))
          .withHolidays(Set.of(LocalDate.of(2030, 5, 1)))
          .withExtraWorkdays(Set.of(LocalDate.of(2030, 5, 11)));

  @ParameterizedTest
  @CsvSource({
    "over lunch, 2030-01-07T11:00+01:00, PT2H, 2030-01-07T14:30+01:00",
    "up to closing, 2030-01-07T06:00+01:00, P1D, 2030-01-07T17:30+01:00",
    "over a weekend, 2030-01-11T17:00+01:00, P1DT1H, 2030-01-15T09:00+01:00",
    "over a holiday, 2030-04-30T17:00+02:00, PT1H, 2030-05-02T09:00+02:00",
    "on an extra day, 2030-05-10T17:00+02:00, PT1H, 2030-05-11T09:00+02:00",
    "into summer time, 2030-03-29T17:00+01:00, PT1H, 2030-04-01T09:00+02:00"
  })
  void dueDatesAndTimersCountWorkingTime(
      String story, OffsetDateTime now, String length, OffsetDateTime due) {
    configuration.setWorkingCalendar(BERLIN);
    deployWithTimer(length, "timeDuration", length);
    clock.set(now.toInstant());

    start();

    assertThat(task("check").getDueDate()).as(story).isEqualTo(due.toInstant());
    clock.set(due.toInstant().minusMillis(1));
    advance("PT0S");
    assertThat(openTasks()).containsExactly("check");
    advance("PT0.001S");
    assertThat(openTasks()).containsExactly("check", "remind");
  }

  @Test
  void aCycleRestsOverTheWeekend() {
    configuration.setWorkingCalendar(BERLIN);
    deployWithTimer("P9D", "timeCycle", "R/P1D");
    clock.set(Instant.parse("2030-01-10T09:00:00Z"));
    start();

    var reminders = new ArrayList<Integer>();
    for (int day = 0; day < 4; day++) {
      advance("P1D");
      reminders.add(openTasks().size() - 1);
    }

    assertThat(reminders).containsExactly(1, 1, 1, 2);
  }

  @Test
  void aNightShiftCountsTheHoursThatPass() {
    ZonedDateTime secondHalfPastTwo = ZonedDateTime.parse("2030-10-27T02:30+01:00[Europe/Berlin]");

    assertThat(
            BERLIN
                .withWeekend(Set.of())
                .withHours("00:00-24:00")
                .plus(secondHalfPastTwo, 0, Duration.ofMinutes(10)))
        .isEqualTo(secondHalfPastTwo.plusMinutes(10));
  }

  private void deployWithTimer(String dueDate, String kind, String value) {
    deployWithSettings(
        """
        <userTask id='check' tw:workingTime='true' x:dueDate='%1$s'/>
        <boundaryEvent id='late' attachedToRef='check' cancelActivity='false' tw:workingTime='true'>
          <timerEventDefinition><%2$s>%3$s</%2$s></timerEventDefinition>
        </boundaryEvent>"""
            .formatted(dueDate, kind, value),
        tasksOf("remind"),
        between("check"),
        flows("late remind"));
  }
}
