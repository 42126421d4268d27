package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.timer;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.Job;
import org.tokenway.testing.Bpmn;

class TimersTest extends Scenario {
  /** Returns when a timer start event is due, at most four times, in UTC. */
  private String firings(String from, String definition) {
    clock.set(Instant.parse(from + ":00Z"));
    define("main", element("startEvent", "tick", definition));
    var times = new ArrayList<String>();
    Job job;
    while (times.size() < 4 && (job = management().createJobQuery().singleResult()) != null) {
      times.add(job.getDuedate().toString().substring(5, 16));
      clock.set(job.getDuedate());
      assertThat(runJobs()).isEmpty();
    }
    assertThat(history().createHistoricProcessInstanceQuery().count()).isEqualTo(times.size());
    return String.join(" ", times);
  }

  /** In 2030, Berlin's clocks go forward on 31 March and back on 27 October, at 01:00 UTC. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2030-03-29T00:00 | 0 0 9 * * ? Europe/Berlin           | 03-29T08:00 03-30T08:00 03-31T07:00 04-01T07:00
      2030-10-25T00:00 | TZ=Europe/Berlin 0 9 * * *          | 10-25T07:00 10-26T07:00 10-27T08:00 10-28T08:00
      2030-03-29T00:00 | 0 30 2 * * ? Europe/Berlin          | 03-29T01:30 03-30T01:30 03-31T01:30 04-01T00:30
      2030-10-25T00:00 | 0 30 2 * * ? Europe/Berlin          | 10-25T00:30 10-26T00:30 10-27T00:30 10-28T01:30
      2030-03-29T00:00 | R/2030-01-01T09:00[Europe/Berlin]/P1D | 03-29T08:00 03-30T08:00 03-31T07:00 04-01T07:00
      2030-03-29T00:00 | R/2030-01-01T02:30[Europe/Berlin]/P1D | 03-29T01:30 03-30T01:30 03-31T01:30 04-01T00:30
      2030-10-25T00:00 | R/2030-01-01T02:30[Europe/Berlin]/P1D | 10-25T00:30 10-26T00:30 10-27T00:30 10-28T01:30
      2030-10-26T23:00 | 0 30 * * * ? Europe/Berlin          | 10-26T23:30 10-27T00:30 10-27T01:30 10-27T02:30
      2030-03-30T23:00 | 0 30 * * * ? Europe/Berlin          | 03-30T23:30 03-31T00:30 03-31T01:30 03-31T02:30
      2030-10-02T00:00 | 0 0 * 1 * ? Europe/Berlin           | 10-31T23:00 11-01T00:00 11-01T01:00 11-01T02:00
      2030-01-01T00:00 | R3/2030-01-31T00:00Z/P1M            | 01-31T00:00 02-28T00:00 03-31T00:00
      2030-01-01T00:00 | R/PT1H/2030-01-01T02:00Z            | 01-01T01:00 01-01T02:00
      """)
  void cycleKeepsToItsOwnZoneWhateverTheEnginesIs(String from, String cycle, String expected) {
    configuration.setClock(clock.withZone(ZoneId.of("America/Los_Angeles")));

    assertThat(firings(from, timer("timeCycle", cycle))).isEqualTo(expected);
  }

  @Test
  void cycleWithoutAZoneUsesTheEnginesAndStopsAtItsEndDate() {
    configuration.setClock(clock.withZone(ZoneId.of("Asia/Tokyo")));

    assertThat(
            firings(
                "2030-01-01T00:00",
                "<timerEventDefinition><timeCycle x:endDate='2030-01-03'>0 0 12 * * ?</timeCycle></timerEventDefinition>"))
        .isEqualTo("01-01T03:00 01-02T03:00");
  }

  @Test
  void countedCycleMakesUpForMissedTimesAndAnEndlessOneDoesNot() {
    run(
        Bpmn.userTasks("work counted endless"),
            boundary("a", "work", false, timer("timeCycle", "R3/PT1H")),
        boundary("b", "work", false, timer("timeCycle", "R/PT1H")),
            Bpmn.flows("a counted", "b endless"));

    advance("P1D");

    assertTasks("counted", "counted", "counted", "endless", "work");
  }

  @Test
  void timeComesFromAVariableAndABadOneIsNamed() {
    define(
        "main", catching("date", timer("timeDate", "${at}")), catching("pause", after("${span}")));

    start(Map.of("at", LocalDate.of(2030, 1, 3), "span", Duration.ofMinutes(5)));

    assertThat(management().createJobQuery().list())
        .extracting(job -> job.getDuedate().toString())
        .containsExactlyInAnyOrder("2030-01-03T00:00:00Z", "2030-01-01T00:05:00Z");
    assertThatThrownBy(() -> start(Map.of("at", "2030-01-03", "span", "5 min")))
        .hasMessageContainingAll("'pause'", "'5 min' is not an ISO 8601 duration");
    assertThatThrownBy(() -> run(catching("w", timer("timeCycle", "0 0 25 * * ?"))))
        .isInstanceOf(InvalidModelException.class);
  }
}
