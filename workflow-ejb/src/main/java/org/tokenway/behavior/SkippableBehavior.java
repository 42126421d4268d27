package org.tokenway.behavior;

import java.util.function.Predicate;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/** Completes at once, with no work done, if a condition holds. */
public record SkippableBehavior(ActivityBehavior inner, Predicate<VariableScope> skip)
    implements ForwardingBehavior {
  @Override
  public Step enter(Execution execution) {
    return skip.test(execution) ? Step.COMPLETE : inner.enter(execution);
  }
}
