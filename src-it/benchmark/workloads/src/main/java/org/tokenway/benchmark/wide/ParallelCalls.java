package org.tokenway.benchmark.wide;

import java.util.List;
import org.tokenway.benchmark.workload.Check;

/** One instance that calls many at once, each of which waits for a task. */
record ParallelCalls(Stage stage) implements Scenario {
  private static final String CALL =
      """
      <callActivity id='%%s' calledElement='%s'>
        <multiInstanceLoopCharacteristics isSequential='false'>
          <loopCardinality>%s</loopCardinality>
        </multiInstanceLoopCharacteristics>
      </callActivity>
      """;

  @Override
  public void prepare() {
    stage.engine().deploy("called.bpmn", Bpmn.line(called(), List.of(Bpmn.TASK)));
    stage.deploy(List.of(CALL.formatted(called(), stage.size())));
  }

  @Override
  public void measure(Stopwatch watch) {
    watch.once(stage.label("Start %,d call activities in parallel"), () -> stage.start(0));
    List<String> tasks = stage.operations().tasksOfProcess(called());
    Check.equal("Tasks of the called", stage.size(), tasks.size());
    boolean done =
        watch.total(
            stage.label("Complete %,d call activities in parallel"),
            tasks,
            stage.engine()::complete);
    Check.equal("Callers ended", done ? 1 : 0, stage.history().countEnded(stage.key()));
  }

  private String called() {
    return stage.key() + "called";
  }
}
