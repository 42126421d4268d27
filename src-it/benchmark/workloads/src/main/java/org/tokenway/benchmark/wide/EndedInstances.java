package org.tokenway.benchmark.wide;

import java.util.Collections;
import java.util.List;
import org.tokenway.benchmark.engine.History;
import org.tokenway.benchmark.workload.Check;

/** Questions about ended instances, and then their removal: half one by one, and half in bulk. */
final class EndedInstances implements Scenario {
  private static final int PAGE = 50;
  private static final int CALLS = 25;

  private final Stage stage;
  private List<String> ids = List.of();

  EndedInstances(Stage stage) {
    this.stage = stage;
  }

  @Override
  public void prepare() {
    stage.deploy(List.of("<userTask id='%s' ext:assignee='" + stage.key() + "'/>"));
    ids =
        stage.populate(
            stage.size(),
            number -> {
              String id = stage.engine().start(stage.key(), stage.variablesWithOrder(number));
              stage.advance(id, 1);
              return id;
            });
  }

  @Override
  public void measure(Stopwatch watch) {
    ask(watch, stage.history());
    remove(watch, stage.history());
  }

  private void ask(Stopwatch watch, History history) {
    int page = Math.min(PAGE, stage.size());
    watch.median(
        stage.label("A page of the last ended of %,d instances"),
        CALLS,
        call -> Check.equal("Page of instances", page, history.lastEnds(stage.key(), PAGE).size()));
    watch.median(
        stage.label("Count %,d ended instances"),
        CALLS,
        call -> Check.equal("Ended", stage.size(), history.countEnded(stage.key())));
    watch.median(
        stage.label("A page of a user's %,d completed tasks"),
        CALLS,
        call ->
            Check.equal("Page of tasks", page, history.lastCompletedBy(stage.key(), PAGE).size()));
    watch.median(
        stage.label("Find an ended instance by variable among %,d"),
        Math.min(CALLS, stage.size()),
        call ->
            Check.same(
                "By variable",
                List.of(ids.get(call)),
                history.instancesByVariable(stage.key(), "order", stage.order(call))));
    watch.median(
        stage.label("List the activities of one of %,d ended instances"),
        Math.min(CALLS, stage.size()),
        call ->
            Check.equal(
                "User tasks",
                1,
                Collections.frequency(history.activityTypes(ids.get(call)), "userTask")));
  }

  private void remove(Stopwatch watch, History history) {
    int half = stage.size() / 2;
    boolean singly =
        watch.total(
            stage.label("Remove half of %,d ended instances one by one"),
            ids.subList(0, half),
            history::remove);
    boolean inBulk =
        watch.total(
            stage.label("Remove half of %,d ended instances in bulk"),
            Stage.hundreds(ids.subList(half, ids.size())),
            history::removeAll);
    Check.same("All removed", singly && inBulk, history.countEnded(stage.key()) == 0);
    Check.equal(
        "Variables left",
        0,
        history.countVariables(ids.get(0)) + history.countVariables(ids.get(half)));
  }
}
