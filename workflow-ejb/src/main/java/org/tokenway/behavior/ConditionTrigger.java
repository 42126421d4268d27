package org.tokenway.behavior;

import java.util.function.Predicate;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Subscription;
import org.tokenway.kernel.Trigger;
import org.tokenway.kernel.Wait;

/** Waits for a condition to become true. */
public record ConditionTrigger(Predicate<VariableScope> condition) implements Trigger {
  @Override
  public Wait arm(Execution waiting) {
    return Subscription.CONDITION;
  }

  @Override
  public boolean holds(VariableScope scope) {
    return condition.test(scope);
  }
}
