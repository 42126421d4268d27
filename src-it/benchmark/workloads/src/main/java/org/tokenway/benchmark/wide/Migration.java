package org.tokenway.benchmark.wide;

import java.util.List;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Check;

/** Instances that wait for a task move to a version with one more, a hundred at a time. */
final class Migration implements Scenario {
  private final Stage stage;
  private List<String> ids = List.of();

  Migration(Stage stage) {
    this.stage = stage;
  }

  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.TASK));
    ids = stage.populate(stage.size(), stage::start);
  }

  @Override
  public void measure(Stopwatch watch) {
    Operations operations = stage.operations();
    String source = operations.latestDefinition(stage.key());
    stage.deploy(List.of(Bpmn.TASK, Bpmn.TASK));
    String target = operations.latestDefinition(stage.key());
    boolean done =
        watch.total(
            stage.label("Migrate %,d instances"),
            Stage.hundreds(ids),
            some -> operations.migrate(source, target, some));
    Check.same("All migrated", done, operations.countRunningOn(target) == stage.size());
    stage.advance(ids.get(0), 1);
    Check.same("The new step", Bpmn.step(2), operations.elementOf(stage.onlyTask(ids.get(0))));
  }
}
