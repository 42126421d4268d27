package org.tokenway.benchmark.wide;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.tokenway.benchmark.workload.Check;
import org.tokenway.benchmark.workload.Workload;

/**
 * Timers that fall due together, because one signal leads all instances to a date in the past. The
 * time is from the first instance's end to the last's, so no engine pays for how rarely it polls.
 */
record Timers(Stage stage) implements Scenario {
  private static final String OVERDUE =
      Bpmn.catching(
          "<timerEventDefinition><timeDate>2020-01-01T00:00:00Z</timeDate></timerEventDefinition>");

  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.SIGNAL, OVERDUE));
    stage.populate(stage.size(), stage::start);
  }

  @Override
  public void measure(Stopwatch watch) {
    stage.operations().signal(stage.key());
    Workload.awaitEnd(stage.engine(), stage.key());
    List<Instant> ends = stage.history().lastEnds(stage.key(), stage.size());
    Check.equal("Ended by a timer", stage.size(), ends.size());
    Duration span = Duration.between(ends.get(ends.size() - 1), ends.get(0));
    watch.note(stage.label("%,d timers that fall due together"), (double) span.toMillis());
  }
}
