package org.tokenway.benchmark.wide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tokenway.benchmark.workload.Check;

/** An instance that has gone round a loop of a task and nine expressions many times. */
final class LongRunning implements Scenario {
  private static final int EXPRESSIONS = 9;

  private final Stage stage;
  private final int laps;
  private String id = "";

  LongRunning(Stage stage) {
    this.stage = stage;
    laps = stage.size() / (1 + EXPRESSIONS);
  }

  @Override
  public void prepare() {
    List<String> steps = new ArrayList<>(List.of(Bpmn.TASK));
    steps.addAll(Collections.nCopies(EXPRESSIONS, Bpmn.COUNT));
    stage.engine().deploy("loop.bpmn", Bpmn.loop(stage.key(), steps));
    id = stage.start(0);
    stage.advance(id, laps);
  }

  @Override
  public void measure(Stopwatch watch) {
    int more =
        watch.median(
            stage.label("Find and complete a task with %,d steps behind it"),
            30,
            lap -> stage.advance(id, 1));
    long expressions = (long) EXPRESSIONS * (laps + more);
    Check.same("Total", expressions, stage.operations().variables(id).get("total"));
    watch.median(
        stage.label("List the activities of an instance with %,d steps"),
        5,
        call ->
            Check.equal(
                "Service tasks",
                expressions,
                Collections.frequency(stage.history().activityTypes(id), "serviceTask")));
  }
}
