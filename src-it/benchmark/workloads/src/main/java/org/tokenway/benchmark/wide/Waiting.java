package org.tokenway.benchmark.wide;

import java.util.List;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Check;

/** Finding one of many instances that wait for the same message beside a task, and sending it. */
final class Waiting implements Scenario {
  private static final String TASK_UNTIL_MESSAGE =
      """
      <userTask id='%1$s'/>
      <boundaryEvent id='called' attachedToRef='%1$s'>
        <messageEventDefinition messageRef='message'/>
      </boundaryEvent>
      <sequenceFlow id='called_end' sourceRef='called' targetRef='end'/>
      """;

  private final Stage stage;
  private List<String> ids = List.of();

  Waiting(Stage stage) {
    this.stage = stage;
  }

  @Override
  public void prepare() {
    stage.deploy(List.of(TASK_UNTIL_MESSAGE));
    ids =
        stage.populate(
            stage.size(),
            number ->
                stage
                    .operations()
                    .start(stage.key(), stage.order(number), stage.variablesWithOrder(number)));
  }

  @Override
  public void measure(Stopwatch watch) {
    Operations operations = stage.operations();
    int calls = Math.min(50, stage.size());
    int apart = stage.size() / calls;
    watch.median(
        stage.label("Find an instance by business key among %,d"),
        calls,
        call ->
            Check.same(
                "By key",
                List.of(ids.get(call * apart)),
                operations.instancesByBusinessKey(stage.order(call * apart))));
    watch.median(
        stage.label("Find an instance by variable among %,d"),
        calls,
        call ->
            Check.same(
                "By variable",
                List.of(ids.get(call * apart)),
                operations.instancesByVariable("order", stage.order(call * apart))));
    watch.median(
        stage.label("Find a task by its instance's variable among %,d"),
        calls,
        call ->
            Check.only(
                "Tasks by variable",
                operations.tasksByVariable("order", stage.order(call * apart))));
    int sent =
        watch.median(
            stage.label("A message to one of %,d waiting instances"),
            calls,
            call -> operations.message(stage.key(), stage.order(call * apart)));
    Check.equal("Ended by a message", sent, stage.history().countEnded(stage.key()));
    Check.same("The first has ended", true, stage.history().hasEnded(ids.get(0)));
  }
}
