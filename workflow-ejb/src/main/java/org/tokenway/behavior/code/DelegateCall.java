package org.tokenway.behavior.code;

import java.util.Map;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Execution;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;

/**
 * Calls a delegate or listener object, which is found anew each time, so that instances go on with
 * the new classes after the application is redeployed.
 *
 * @param type what the object must be
 * @param fields what is injected into it first
 */
public record DelegateCall(DelegateType type, Map<String, Expression> fields) {
  /** Calls the bean of a class, or else a new instance of it. */
  public void ofClass(String className, Execution execution) {
    ApplicationBeans application = execution.context().beans().application();
    Class<?> found =
        application
            .loadClass(className)
            .orElseThrow(
                () ->
                    new ProcessEngineException(
                        "The class "
                            + className
                            + " of "
                            + execution.place()
                            + " is in no module of the application"));
    requireType(found, execution);
    BeanHandle<?> handle = application.instance(found);
    try {
      call(handle.bean(), handle.shared(), execution);
    } finally {
      handle.release().run();
    }
  }

  /** Calls the object that an expression gives. */
  public void ofExpression(Expression expression, Execution execution) {
    Object delegate = expression.getValue(execution);
    if (delegate == null) {
      throw new ProcessEngineException(
          "The delegateExpression "
              + expression.getExpressionText()
              + " of "
              + execution.place()
              + " gives null");
    }
    requireType(delegate.getClass(), execution);
    call(
        delegate,
        !fields.isEmpty() && !execution.context().beans().isExclusive(delegate),
        execution);
  }

  private void requireType(Class<?> found, Execution execution) {
    type.objectionTo(found)
        .ifPresent(
            objection -> {
              throw new ProcessEngineException(
                  "Cannot run " + execution.place() + ": " + objection);
            });
  }

  private void call(Object delegate, boolean shared, Execution execution) {
    if (fields.isEmpty()) {
      execution.call(() -> type.call(delegate, execution));
      return;
    }
    if (shared && Fields.isProxy(delegate)) {
      throw new ProcessEngineException(
          "The fields of "
              + execution.place()
              + " cannot be injected into a bean behind a container's proxy: make the bean @Dependent");
    }
    // Another task may inject other values into the same object.
    synchronized (delegate) {
      execution.call(
          () -> {
            for (Map.Entry<String, Expression> field : fields.entrySet()) {
              Fields.inject(delegate, field.getKey(), field.getValue(), execution);
            }
            type.call(delegate, execution);
          });
    }
  }
}
