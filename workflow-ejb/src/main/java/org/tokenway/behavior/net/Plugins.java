package org.tokenway.behavior.net;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.TaskListener;
import org.tokenway.kernel.Execution;
import org.tokenway.spi.ApplicationBeans;

/**
 * Finds the handlers, listeners and the like that a net names: by a configured alias, then by the
 * name of a bean, then by that of a class.
 *
 * @param aliases other names for them; an empty one stands for the engine's own way
 */
record Plugins(Map<String, String> aliases, ApplicationBeans beans) {
  /** Returns the name that counts, or nothing where the engine's own way does. */
  Optional<String> resolve(@Nullable String name) {
    return Optional.ofNullable(name)
        .map(given -> aliases.getOrDefault(given, given).strip())
        .filter(resolved -> !resolved.isEmpty());
  }

  boolean exists(String resolved) {
    return beans.hasBean(resolved) || beans.loadClass(resolved).isPresent();
  }

  <T> Optional<T> find(@Nullable String name, Class<T> type, Execution execution) {
    return find(name, List.of(type), execution).map(type::cast);
  }

  /**
   * Finds an object that has at least one of the types. A class that has none is never
   * instantiated.
   */
  Optional<Object> find(@Nullable String name, List<Class<?>> types, Execution execution) {
    return resolve(name)
        .map(
            resolved -> {
              Object bean = execution.bean(resolved);
              Class<?> found =
                  bean != null
                      ? bean.getClass()
                      : beans
                          .loadClass(resolved)
                          .orElseThrow(
                              () ->
                                  new ProcessEngineException(
                                      "'%s', which %s names, is neither a bean nor a class of the application. Add it, or give it an alias with addAlias or <alias>"
                                          .formatted(resolved, execution.place())));
              if (types.stream().noneMatch(type -> type.isAssignableFrom(found))) {
                throw new ProcessEngineException(
                    "'%s', which %s names, must implement %s"
                        .formatted(
                            resolved,
                            execution.place(),
                            types.stream().map(Class::getName).collect(joining(" or "))));
              }
              return bean != null ? bean : execution.context().beans().instance(found);
            });
  }

  /** Returns listeners that call those of the named objects which listen to executions. */
  List<ExecutionListener> executionListeners(List<String> names) {
    return names.stream()
        .<ExecutionListener>map(
            name ->
                delegate -> {
                  var execution = (Execution) delegate;
                  if (execution.state().cancelReason == null
                      && listener(name, execution) instanceof ExecutionListener listener) {
                    listener.notify(execution);
                  }
                })
        .toList();
  }

  /** Returns listeners that call those of the named objects which listen to work items. */
  List<TaskListener> taskListeners(List<String> names) {
    return names.stream()
        .<TaskListener>map(
            name ->
                item -> {
                  if (listener(name, (Execution) item.getExecution())
                      instanceof TaskListener listener) {
                    listener.notify(item);
                  }
                })
        .toList();
  }

  private @Nullable Object listener(String name, Execution execution) {
    return find(name, List.of(ExecutionListener.class, TaskListener.class), execution).orElse(null);
  }
}
