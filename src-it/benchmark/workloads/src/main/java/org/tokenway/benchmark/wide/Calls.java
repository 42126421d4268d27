package org.tokenway.benchmark.wide;

import java.util.Collections;
import java.util.List;
import org.tokenway.benchmark.workload.Check;

/** Call activities one after another, of a process that runs straight through. */
record Calls(Stage stage) implements Scenario {
  @Override
  public void prepare() {
    String step = "<serviceTask id='%s' ext:expression='${1 + 1}' ext:resultVariableName='sum'/>";
    stage.engine().deploy("called.bpmn", Bpmn.line(called(), List.of(step)));
    stage.deploy(
        Collections.nCopies(
            stage.size(), "<callActivity id='%s' calledElement='" + called() + "'/>"));
  }

  @Override
  public void measure(Stopwatch watch) {
    int callers =
        watch.median(
            stage.label("An instance with %,d call activities in a row"), 15, stage::start);
    Check.equal("Callers ended", callers, stage.history().countEnded(stage.key()));
    Check.equal(
        "Called ended", (long) callers * stage.size(), stage.history().countEnded(called()));
  }

  private String called() {
    return stage.key() + "called";
  }
}
