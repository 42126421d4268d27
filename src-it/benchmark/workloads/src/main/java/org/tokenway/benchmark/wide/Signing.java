package org.tokenway.benchmark.wide;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.tokenway.benchmark.engine.Approvals;
import org.tokenway.benchmark.workload.Check;

/** The approval operations that only Tokenway has, late in a long request. */
final class Signing implements Scenario {
  private static final int CALLS = 21;

  private final Stage stage;
  private String id = "";

  Signing(Stage stage) {
    this.stage = stage;
  }

  @Override
  public void prepare() {
    stage.deploy(Collections.nCopies(stage.size() + 1, Bpmn.TASK));
    id = stage.start(0);
    stage.advance(id, stage.size() - 1);
  }

  @Override
  public void measure(Stopwatch watch) {
    Approvals approvals = stage.engine().approvals().orElseThrow();
    watch.median(
        stage.label("Complete step %,d, and withdraw that"),
        CALLS,
        call -> {
          String task = stage.onlyTask(id);
          stage.engine().complete(task);
          approvals.withdraw(task);
        });
    watch.median(
        stage.label("Complete step %,d, and reject the next"),
        CALLS,
        call -> {
          stage.advance(id, 1);
          approvals.reject(stage.onlyTask(id));
        });
    String task = stage.onlyTask(id);
    Check.same("Step", Bpmn.step(stage.size()), stage.operations().elementOf(task));

    List<String> signers =
        IntStream.range(0, stage.size()).mapToObj(number -> "signer" + number).toList();
    if (watch.total(
        stage.label("Add %,d signers to a step"),
        signers,
        signer -> approvals.addSigner(task, signer))) {
      List<String> tasks = stage.engine().openTasks(id);
      Check.equal("Signers' tasks", stage.size() + 1L, tasks.size());
      if (watch.total(
          stage.label("Sign a step with %,d added signers"), tasks, stage.engine()::complete)) {
        Check.same(
            "Step", Bpmn.step(stage.size() + 1), stage.operations().elementOf(stage.onlyTask(id)));
      }
    }
  }
}
