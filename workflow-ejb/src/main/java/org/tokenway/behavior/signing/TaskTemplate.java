package org.tokenway.behavior.signing;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tokenway.behavior.form.Field;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * What the model says of every task of one step, whoever gets it.
 *
 * @param properties each gives the new task one thing, such as its name
 * @param fields gives the fields of its form
 * @param excludesRequester whether the user who started the request may not work on it
 */
public record TaskTemplate(
    List<Consumer<ActiveTask>> properties,
    Supplier<List<Field>> fields,
    boolean excludesRequester) {
  Step offer(Consumer<ActiveTask> assign) {
    return Step.offerTask(
        task -> {
          properties.forEach(property -> property.accept(task));
          assign.accept(task);
          barred(task.getExecution()).ifPresent(task::bar);
        });
  }

  Optional<String> barred(Execution execution) {
    return excludesRequester ? execution.requester() : Optional.empty();
  }
}
