package org.tokenway.behavior;

import java.util.List;
import java.util.function.Consumer;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * Offers a task, and waits until it is complete.
 *
 * @param properties each gives the new task one thing that its model says
 */
public record UserTaskBehavior(List<Consumer<ActiveTask>> properties) implements ActivityBehavior {
  @Override
  public Step enter(Execution execution) {
    return Step.offerTask(task -> properties.forEach(property -> property.accept(task)));
  }
}
