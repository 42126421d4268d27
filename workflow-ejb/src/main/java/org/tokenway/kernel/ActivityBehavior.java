package org.tokenway.kernel;

import java.util.List;

/**
 * What one kind of node does. Each method returns a decision for the kernel to carry out; the
 * kernel owns listeners, mappings, subscriptions, history and cleanup.
 */
public interface ActivityBehavior {
  /** The node has started. */
  Step enter(Execution execution);

  /** Its task is complete, it was triggered, or the event with the given id has happened. */
  default Step resume(Execution execution, String eventId) {
    return Step.COMPLETE;
  }

  /** A token inside it has reached its end, or the instance that it called has. */
  default Step childEnded(Execution execution, Execution child) {
    return execution.contents().isEmpty() ? Step.COMPLETE : Step.WAIT;
  }

  /** Tokens inside it have moved, and now all of them wait. Asked again after each further move. */
  default Step atRest(Execution execution) {
    return Step.WAIT;
  }

  /** It has completed, and its own variables are out of sight. Decides where the token goes. */
  default Step leave(Execution execution) {
    return Step.take(Routing.everyTrue(execution));
  }

  /** Tells whether an application may end its wait with {@code RuntimeService.trigger}. */
  default boolean isTriggerable() {
    return false;
  }

  /** Tells whether a running execution may be triggered now. */
  default boolean awaitsTrigger(Execution execution) {
    return isTriggerable();
  }

  /** Tells whether it does something by itself that taking a step back would not undo. */
  default boolean hasEffect() {
    return false;
  }

  /** Tells whether tokens flow inside it, and can be taken back to earlier steps there. */
  default boolean keepsJournal() {
    return false;
  }

  /** Tells whether it is sure to complete as soon as one child has. */
  default boolean endsWithNextChild(Execution execution) {
    return false;
  }

  /** Returns the nodes that the model puts directly inside it. */
  default List<String> members() {
    return List.of();
  }
}
