package org.tokenway.behavior;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * Calls code or runs a script.
 *
 * @param work does the work, and returns its result
 * @param resultVariable the variable that receives the result
 * @param isTriggerable whether the task then waits for a trigger
 */
public record ServiceTaskBehavior(
    Function<Execution, @Nullable Object> work,
    @Nullable String resultVariable,
    boolean isTriggerable)
    implements ActivityBehavior {
  @Override
  public Step enter(Execution execution) {
    Object result = work.apply(execution);
    if (resultVariable != null) {
      execution.write(resultVariable, result);
    }
    return isTriggerable ? Step.WAIT : Step.COMPLETE;
  }

  @Override
  public boolean hasEffect() {
    return true;
  }
}
