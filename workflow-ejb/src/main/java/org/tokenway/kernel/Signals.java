package org.tokenway.kernel;

import java.util.ArrayDeque;

/** Delivers a signal to all who wait for it at the moment when it is thrown. */
final class Signals {
  private Signals() {}

  /** Locks the receivers in the order of their ids, and plans the deliveries in that order too. */
  static void broadcast(CommandContext context, String name, Payload payload) {
    var signal = new Subscription(Subscription.Kind.SIGNAL, name);
    var deliveries = new ArrayDeque<Runnable>();
    for (Subscriber subscriber : context.subscribers(signal, Correlation.ANY, Integer.MAX_VALUE)) {
      Execution waiting = context.trees().lock(subscriber.id());
      if (waiting != null
          && signal.equals(waiting.state().subscription)
          && !waiting.state().suspended) {
        deliveries.push(() -> context.agenda().plan(Step.fire(payload), waiting));
      }
    }
    for (Subscriber start : context.startSubscribers(signal)) {
      deliveries.push(
          () ->
              context.planStart(
                  context.graph(start.definitionId()), start.nodeId(), null, payload));
    }
    deliveries.forEach(Runnable::run);
  }
}
