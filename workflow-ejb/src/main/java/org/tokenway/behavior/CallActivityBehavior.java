package org.tokenway.behavior;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;
import org.tokenway.model.activity.ActivitySettings.ExceptionMapping;

/**
 * Runs an instance of another process, and waits for it to end.
 *
 * @param callee finds the definition to call
 * @param businessKey gives the business key of the called instance
 * @param in gives the variables that go in, from what the call activity sees
 * @param out gives the variables that come back, from what the called instance sees
 * @param exceptions apply to the tasks below it, after their own
 */
public record CallActivityBehavior(
    Function<Execution, ProcessDefinition> callee,
    Function<Execution, @Nullable String> businessKey,
    Function<Execution, Map<String, ?>> in,
    Function<Execution, Map<String, ?>> out,
    List<ExceptionMapping> exceptions)
    implements ActivityBehavior {
  /** Returns the behaviour of an execution that is a call activity. */
  public static Optional<CallActivityBehavior> of(Execution execution) {
    return ForwardingBehavior.find(execution, CallActivityBehavior.class);
  }

  @Override
  public Step enter(Execution caller) {
    return Step.call(
        caller.context().startable(callee.apply(caller)),
        businessKey.apply(caller),
        in.apply(caller));
  }

  @Override
  public Step childEnded(Execution caller, Execution called) {
    caller.write(caller.context().encode(out.apply(called)));
    return Step.COMPLETE;
  }

  @Override
  public boolean hasEffect() {
    return true;
  }
}
