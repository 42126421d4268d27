package org.tokenway.behavior.code;

import java.util.Optional;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.TaskListener;
import org.tokenway.kernel.Execution;

/**
 * What a model may name in some place. Nothing else is ever instantiated or called.
 *
 * @param own the interface for that place
 * @param acceptsJavaDelegate whether a {@link JavaDelegate} will do too
 */
public record DelegateType(Class<?> own, boolean acceptsJavaDelegate) {
  public static final DelegateType SERVICE = new DelegateType(JavaDelegate.class, true);
  public static final DelegateType EXECUTION_LISTENER =
      new DelegateType(ExecutionListener.class, true);
  public static final DelegateType TASK_LISTENER = new DelegateType(TaskListener.class, false);

  /** Says why a class will not do, if it will not. */
  public Optional<String> objectionTo(Class<?> type) {
    return own.isAssignableFrom(type)
            || (acceptsJavaDelegate && JavaDelegate.class.isAssignableFrom(type))
        ? Optional.empty()
        : Optional.of(type.getName() + " must implement " + own.getName());
  }

  void call(Object delegate, Execution execution) throws Exception {
    if (own == TaskListener.class) {
      ((TaskListener) delegate).notify(execution.task().orElseThrow());
    } else if (own == ExecutionListener.class && delegate instanceof ExecutionListener listener) {
      listener.notify(execution);
    } else {
      ((JavaDelegate) delegate).execute(execution);
    }
  }
}
