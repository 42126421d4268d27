package org.tokenway.benchmark.wide;

import java.util.Collections;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Check;

/** The approval operations that the peers have calls for, late in a long request. */
final class HandingOn implements Scenario {
  private static final int CALLS = 21;

  private final Stage stage;
  private String id = "";

  HandingOn(Stage stage) {
    this.stage = stage;
  }

  @Override
  public void prepare() {
    stage.deploy(Collections.nCopies(stage.size(), Bpmn.TASK));
    id = stage.start(0);
    stage.advance(id, stage.size() - 1);
  }

  @Override
  public void measure(Stopwatch watch) {
    Operations operations = stage.operations();
    String task = stage.onlyTask(id);
    int handed =
        watch.median(
            stage.label("Reassign the task of step %,d"),
            CALLS,
            call -> operations.reassign(task, "user" + call));
    watch.median(
        stage.label("Delegate and resolve the task of step %,d"),
        CALLS,
        call -> {
          operations.delegate(task, "deputy");
          operations.resolve(task);
        });
    Check.same("Assignee", "user" + (handed - 1), operations.assigneeOf(task));

    String last = Bpmn.step(stage.size());
    String previous = Bpmn.step(stage.size() - 1);
    watch.median(
        stage.label("Return from step %,d to the one before, and redo that"),
        CALLS,
        call -> {
          operations.goBack(id, stage.onlyTask(id), last, previous);
          stage.advance(id, 1);
        });
    Check.same("Step", last, operations.elementOf(stage.onlyTask(id)));
  }
}
