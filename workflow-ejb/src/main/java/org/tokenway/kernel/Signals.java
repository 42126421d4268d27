package org.tokenway.kernel;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Delivers a signal to all who wait for it at the moment when it is thrown. */
final class Signals {
  private Signals() {}

  /**
   * Locks the receivers in the order of their ids, and plans the deliveries in that order too.
   *
   * @param within the only instance that it reaches; null for all, and for start events
   */
  static void broadcast(
      CommandContext context, String name, Payload payload, @Nullable ExecutionId within) {
    var reach = new Correlation(within, null, Map.of());
    var signal = new Subscription(Subscription.Kind.SIGNAL, name);
    var deliveries = new ArrayDeque<Runnable>();
    for (Subscriber subscriber : context.subscribers(signal, reach, Integer.MAX_VALUE)) {
      Execution waiting = context.trees().lockElement(subscriber.id(), true);
      if (waiting != null
          && signal.equals(waiting.state().subscription)
          && !waiting.state().suspended
          && (within != null || !waiting.catcher().trigger().local())) {
        deliveries.push(() -> context.agenda().plan(Step.fire(payload), waiting));
      }
    }
    for (Subscriber start :
        within == null ? context.startSubscribers(signal) : List.<Subscriber>of()) {
      deliveries.push(
          () ->
              context.planStart(
                  context.graph(start.definitionId()), start.nodeId(), null, payload));
    }
    deliveries.forEach(Runnable::run);
  }
}
