package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tokenway.api.ProcessEngineException;

/** Finds the receivers of messages. */
public final class Messages {
  private Messages() {}

  /** Locks and returns at most so many waiting executions, in the order of their ids. */
  public static List<Execution> receivers(
      CommandContext context, String name, Correlation correlation, int most) {
    var message = new Subscription(Subscription.Kind.MESSAGE, name);
    List<Subscriber> found = context.subscribers(message, correlation, most);
    while (true) {
      found.forEach(subscriber -> context.trees().lockElement(subscriber.id(), true));
      // Another transaction may have moved them on before the lock was had.
      List<Subscriber> confirmed =
          found.isEmpty() ? found : context.subscribers(message, correlation, most);
      if (found.containsAll(confirmed)) {
        return confirmed.stream()
            .map(subscriber -> requireNonNull(context.trees().lock(subscriber.id())))
            .toList();
      }
      found = confirmed;
    }
  }

  /** Returns the one execution that waits for a message, if any does. */
  public static Optional<Execution> receiver(
      CommandContext context, String name, Correlation correlation) {
    List<Execution> found = receivers(context, name, correlation, 2);
    if (found.size() > 1) {
      throw new ProcessEngineException(
          "Message '%s' matches several receivers, among them %s of instance %s and %s of instance %s. Narrow it by business key or variables"
              .formatted(
                  name,
                  found.get(0).place(),
                  found.get(0).getProcessInstanceId(),
                  found.get(1).place(),
                  found.get(1).getProcessInstanceId()));
    }
    return found.stream().findFirst();
  }

  /** Returns the start event of a message, if a process that is not suspended has one. */
  public static Optional<Subscriber> startEvent(CommandContext context, String name) {
    return context.startSubscribers(new Subscription(Subscription.Kind.MESSAGE, name)).stream()
        .findFirst();
  }

  /**
   * Delivers a model's own message: within the sender's instance, else to an instance with the same
   * business key, else to a start event. With none of these, it is for somebody outside the engine.
   */
  static void send(Execution sender, String name) {
    CommandContext context = sender.context();
    String businessKey = sender.getProcessBusinessKey();
    receiver(context, name, new Correlation(sender.instance().id(), null, Map.of()))
        .or(
            () ->
                businessKey == null
                    ? Optional.empty()
                    : receiver(context, name, new Correlation(null, businessKey, Map.of())))
        .ifPresentOrElse(
            waiting -> context.agenda().plan(Step.fire(Payload.EMPTY), waiting),
            () ->
                startEvent(context, name)
                    .ifPresent(
                        start ->
                            context.planStart(
                                context.graph(start.definitionId()),
                                start.nodeId(),
                                businessKey,
                                Payload.EMPTY)));
  }
}
