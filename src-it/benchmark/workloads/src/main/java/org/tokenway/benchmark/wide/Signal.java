package org.tokenway.benchmark.wide;

import java.util.List;
import org.tokenway.benchmark.workload.Check;

/** One signal, which ends many waiting instances. */
record Signal(Stage stage) implements Scenario {
  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.SIGNAL));
    stage.populate(stage.size(), stage::start);
  }

  @Override
  public void measure(Stopwatch watch) {
    watch.once(
        stage.label("A signal to %,d waiting instances"),
        () -> stage.operations().signal(stage.key()));
    Check.equal("Ended by the signal", stage.size(), stage.history().countEnded(stage.key()));
  }
}
