package org.tokenway.behavior.code;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.kernel.Execution;
import org.tokenway.model.activity.ActivitySettings.ExceptionMapping;

/** Turns the exceptions that a task's model names into BPMN errors. */
public record MappedExceptions(
    Function<Execution, @Nullable Object> work, List<ExceptionMapping> mappings)
    implements Function<Execution, @Nullable Object> {
  @Override
  public @Nullable Object apply(Execution execution) {
    try {
      return work.apply(execution);
    } catch (BpmnError | DatabaseException | LimitExceededException notTheTasks) {
      throw notTheTasks;
    } catch (RuntimeException failure) {
      // The engine wraps checked exceptions and those of expressions; a container wraps an EJB's.
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        for (ExceptionMapping mapping : mappings) {
          if (matches(mapping, cause.getClass())) {
            throw errorFor(mapping, cause);
          }
        }
      }
      throw mappings.stream()
          .filter(mapping -> mapping.className() == null)
          .findFirst()
          .map(mapping -> errorFor(mapping, failure))
          .orElse(failure);
    }
  }

  private static boolean matches(ExceptionMapping mapping, @Nullable Class<?> type) {
    return type != null
        && (type.getName().equals(mapping.className())
            || (mapping.includeSubclasses() && matches(mapping, type.getSuperclass())));
  }

  private static RuntimeException errorFor(ExceptionMapping mapping, Throwable cause) {
    var error = new BpmnError(mapping.errorCode(), cause.getMessage());
    error.initCause(cause);
    return error;
  }
}
