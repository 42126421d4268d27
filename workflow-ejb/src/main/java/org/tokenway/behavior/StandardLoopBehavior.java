package org.tokenway.behavior;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * The body around an activity that repeats while a condition holds.
 *
 * @param activity the node to repeat
 * @param condition sees {@code loopCounter}, the number of rounds that are done
 * @param testBefore whether the condition decides on the first round too
 * @param maximum the most rounds
 */
public record StandardLoopBehavior(
    String activity, Predicate<VariableScope> condition, boolean testBefore, int maximum)
    implements ActivityBehavior {
  private static final String DONE = "done";

  @Override
  public Step enter(Execution body) {
    return afterRounds(0, body, body);
  }

  @Override
  public Step childEnded(Execution body, Execution round) {
    return afterRounds(body.recall(DONE, Integer.class).orElseThrow() + 1, body, round);
  }

  private Step afterRounds(int done, Execution body, Execution viewpoint) {
    boolean untested = done == 0 && !testBefore;
    if (done >= maximum
        || !(untested
            || condition.test(viewpoint.with(Map.of(MultiInstanceBehavior.LOOP_COUNTER, done))))) {
      return Step.COMPLETE;
    }
    body.remember(DONE, done);
    return Step.start(
        List.of(
            new Start(
                activity, round -> round.writeLocal(MultiInstanceBehavior.LOOP_COUNTER, done))));
  }

  @Override
  public List<String> members() {
    return List.of(activity);
  }
}
