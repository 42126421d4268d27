package org.tokenway.benchmark.wide;

import java.util.List;
import java.util.stream.IntStream;
import org.tokenway.benchmark.workload.Check;

/** New versions of a process of user tasks and expressions. */
record Deploying(Stage stage) implements Scenario {
  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.TASK));
  }

  @Override
  public void measure(Stopwatch watch) {
    List<String> steps =
        IntStream.range(0, stage.size())
            .mapToObj(step -> step % 2 == 0 ? Bpmn.COUNT : Bpmn.TASK)
            .toList();
    String model = Bpmn.line(stage.key(), steps);
    watch.median(
        stage.label("Deploy a model of %,d activities"),
        15,
        version -> stage.engine().deploy(stage.key() + ".bpmn", model));
    Check.same("The new version's total", 1L, stage.history().variable(stage.start(0), "total"));
  }
}
