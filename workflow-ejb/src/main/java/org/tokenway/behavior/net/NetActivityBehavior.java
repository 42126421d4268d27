package org.tokenway.behavior.net;

import java.util.List;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Routing;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Token;
import org.tokenway.spi.NodeEvent;

/**
 * An activity: runs its tasks inside itself. A dead token crosses it and creates none.
 *
 * @param tasks the nodes of its tasks
 * @param any whether it leaves when the first has finished, rather than when all have
 */
record NetActivityBehavior(List<String> tasks, boolean any, NodeEvents events)
    implements ActivityBehavior {
  private static final String CREATING = "creating";
  private static final String ONE_FINISHED = "oneFinished";

  @Override
  public Step enter(Execution activity) {
    if (!activity.state().token.alive()) {
      return Step.COMPLETE;
    }
    events.tell(NodeEvent.Type.FIRED, activity);
    List<Start> created =
        tasks.stream()
            .filter(
                task ->
                    !NetTaskBehavior.of(activity.graph().node(task)).isSkippedIn(activity, task))
            .map(Start::at)
            .toList();
    activity.remember(CREATING, true);
    return Step.start(created)
        .then(
            Step.decide(
                same -> {
                  activity.remember(CREATING, null);
                  return activity.state().phase == Phase.RUNNING
                      ? leaveIfDone(activity)
                      : Step.WAIT;
                }));
  }

  @Override
  public Step childEnded(Execution activity, Execution task) {
    activity.remember(ONE_FINISHED, any ? true : null);
    return activity.recall(CREATING, Boolean.class).isPresent() ? Step.WAIT : leaveIfDone(activity);
  }

  private static Step leaveIfDone(Execution activity) {
    boolean done =
        activity.contents().isEmpty() || activity.recall(ONE_FINISHED, Boolean.class).isPresent();
    return done ? Step.terminate("Another task has completed the activity") : Step.WAIT;
  }

  @Override
  public Step leave(Execution activity) {
    events.tell(NodeEvent.Type.LEAVING, activity);
    Token token = activity.state().token;
    List<Edge> out = activity.node().outgoing();
    boolean alive = token.alive() && !Routing.matching(out, activity, 1).isEmpty();
    Step departure = Step.send(token.along(out.get(0), token.step(), activity.node().id(), alive));
    return alive ? events.completedAfter(departure, activity) : departure;
  }

  @Override
  public boolean endsWithNextChild(Execution activity) {
    return any || activity.contents().occupancy.size() == 1;
  }

  @Override
  public List<String> members() {
    return tasks;
  }
}
