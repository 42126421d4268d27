package org.tokenway.behavior.code;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.behavior.CallActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.model.activity.ActivitySettings.ExceptionMapping;

/**
 * Turns the exceptions that a task's model names, or that of a call activity above it, into BPMN
 * errors.
 */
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
      throw Stream.concat(
              Stream.of(mappings),
              Stream.iterate(execution, Objects::nonNull, Execution::parentOrCaller)
                  .flatMap(above -> CallActivityBehavior.of(above).stream())
                  .map(CallActivityBehavior::exceptions))
          .flatMap(level -> errorFor(level, failure).stream())
          .findFirst()
          .orElse(failure);
    }
  }

  private static Optional<RuntimeException> errorFor(
      List<ExceptionMapping> mappings, RuntimeException failure) {
    // The engine wraps checked exceptions and those of expressions; a container wraps an EJB's.
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      for (ExceptionMapping mapping : mappings) {
        if (matches(mapping, cause.getClass())) {
          return Optional.of(errorFor(mapping, cause));
        }
      }
    }
    return mappings.stream()
        .filter(mapping -> mapping.className() == null)
        .findFirst()
        .map(mapping -> errorFor(mapping, failure));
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
