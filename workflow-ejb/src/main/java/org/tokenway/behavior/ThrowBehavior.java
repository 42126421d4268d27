package org.tokenway.behavior;

import java.util.List;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * A throwing event or send task.
 *
 * @param inner what it does once it has sent everything, and may wait for
 * @param sends the messages and signals, sent while it runs
 * @param results the errors and the like, thrown once it has completed, since they may cancel all
 *     that is around it
 */
public record ThrowBehavior(ActivityBehavior inner, List<Step> sends, List<Step> results)
    implements ForwardingBehavior {
  @Override
  public Step enter(Execution execution) {
    return inOrder(sends, Step.decide(inner::enter));
  }

  @Override
  public Step leave(Execution execution) {
    return inOrder(results, Step.decide(inner::leave));
  }

  private static Step inOrder(List<Step> steps, Step last) {
    return steps.isEmpty()
        ? last
        : steps.get(0).then(inOrder(steps.subList(1, steps.size()), last));
  }

  @Override
  public boolean hasEffect() {
    return true;
  }
}
