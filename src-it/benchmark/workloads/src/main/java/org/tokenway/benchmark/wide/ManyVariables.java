package org.tokenway.benchmark.wide;

import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.workload.Check;
import org.tokenway.benchmark.workload.Models;

/** Starts an instance with many variables, reads them all, and completes its task. */
record ManyVariables(Stage stage) implements Scenario {
  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.TASK));
  }

  @Override
  public void measure(Stopwatch watch) {
    int instances =
        watch.median(
            stage.label("Start with %,d variables, read them, complete"),
            15,
            number -> {
              Map<String, Object> variables = Models.variables(number, stage.size());
              String id = stage.engine().start(stage.key(), variables);
              Check.same("Variables", variables, stage.operations().variables(id));
              stage.advance(id, 1);
            });
    Check.equal("Ended", instances, stage.history().countEnded(stage.key()));
  }
}
