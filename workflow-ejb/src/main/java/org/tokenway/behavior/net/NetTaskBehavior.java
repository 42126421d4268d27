package org.tokenway.behavior.net;

import java.util.List;
import java.util.stream.Stream;
import org.tokenway.api.DelegateTask;
import org.tokenway.behavior.ForwardingBehavior;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Rewind;
import org.tokenway.kernel.Step;
import org.tokenway.model.net.NetTask;
import org.tokenway.spi.TaskInstanceCompletionEvaluator;
import org.tokenway.spi.TaskInstanceCreator;
import org.tokenway.spi.TaskInstanceRunner;

/**
 * A task of a net: the behaviour of its type, with the loop strategy and the application's creator,
 * runner and evaluator around it.
 */
record NetTaskBehavior(ActivityBehavior inner, NetTask task, Plugins plugins)
    implements ForwardingBehavior {
  private static final String DOERS = "doers";
  private static final String STALLED = "stalled";

  static NetTaskBehavior of(Node node) {
    return (NetTaskBehavior) node.behavior();
  }

  boolean isSkippedIn(Execution activity, String nodeId) {
    return task.onRevisit() == NetTask.LoopStrategy.SKIP
        && !Rewind.isReopened(activity)
        && activity.parent().recall(doneKey(nodeId), Object.class).isPresent();
  }

  /** Returns those who completed the task last, if it is to go to them again. */
  static List<String> redoers(Execution execution) {
    boolean redo =
        of(execution.node()).task().onRevisit() == NetTask.LoopStrategy.REDO
            || Rewind.isReopened(execution);
    return redo
        ? Ids.of(
            execution.instance().recall(doneKey(execution.node().id()), Object.class).orElse(null))
        : List.of();
  }

  /** To be told when a work item is completed. */
  static void noteCompleter(DelegateTask item) {
    Panel panel = Panel.of((Execution) item.getExecution());
    if (panel.behavior().rule() == null) {
      noteDoers(panel.step(), Stream.ofNullable(((ActiveTask) item).actor()).toList());
    }
  }

  /** Adds to those who get the task if it is redone. */
  static void noteDoers(Execution task, List<String> users) {
    List<String> doers = Ids.of(task.recall(DOERS, Object.class).orElse(null));
    doers.addAll(users);
    task.remember(DOERS, doers);
  }

  private static String doneKey(String nodeId) {
    return NetBehavior.DONE + nodeId;
  }

  @Override
  public Step enter(Execution execution) {
    NetTask.Plugins names = task.plugins();
    plugins
        .find(names.creator(), TaskInstanceCreator.class, execution)
        .ifPresent(creator -> creator.create(execution));
    boolean ran =
        plugins
            .find(names.runner(), TaskInstanceRunner.class, execution)
            .filter(runner -> runner.run(execution))
            .isPresent();
    Step step = ran ? Step.COMPLETE : inner.enter(execution);
    return step.equals(Step.COMPLETE) ? evaluated(execution, step) : step;
  }

  @Override
  public Step resume(Execution execution, String eventId) {
    return execution.recall(STALLED, Boolean.class).isPresent()
        ? Step.COMPLETE
        : evaluated(execution, inner.resume(execution, eventId));
  }

  @Override
  public Step childEnded(Execution execution, Execution child) {
    return evaluated(execution, inner.childEnded(execution, child));
  }

  /** Lets the evaluator overrule a decision to complete or to go on waiting. */
  private Step evaluated(Execution execution, Step decided) {
    boolean finished = decided.equals(Step.COMPLETE);
    if (!finished && !decided.equals(Step.WAIT)) {
      return decided;
    }
    int open =
        execution.contents().occupancy.values().stream().mapToInt(count -> count).sum()
            + (execution.task().isPresent() ? 1 : 0);
    // A jump is known to be safe only now, so it cannot be held back.
    boolean complete =
        (finished && Relocation.isRedirected(execution.parent()))
            || plugins
                .find(task.plugins().evaluator(), TaskInstanceCompletionEvaluator.class, execution)
                .map(evaluator -> evaluator.isComplete(execution, open))
                .orElse(finished);
    if (complete) {
      String reason = "The task is complete";
      return execution
          .task()
          .map(own -> own.retraction(reason))
          .orElse(Step.WAIT)
          .then(Step.terminate(reason));
    }
    execution.remember(STALLED, finished ? true : null);
    return Step.WAIT;
  }

  @Override
  public Step leave(Execution execution) {
    execution
        .instance()
        .remember(
            doneKey(execution.node().id()),
            execution.recall(DOERS, Object.class).orElse(List.of()));
    return inner.leave(execution);
  }

  @Override
  public boolean awaitsTrigger(Execution execution) {
    return execution.recall(STALLED, Boolean.class).isPresent();
  }
}
