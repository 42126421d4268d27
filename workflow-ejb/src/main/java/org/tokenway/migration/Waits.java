package org.tokenway.migration;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tokenway.behavior.CancellationBehavior;
import org.tokenway.behavior.NamedTrigger;
import org.tokenway.behavior.time.TimerTrigger;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Catcher.Position;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Rebinding;
import org.tokenway.kernel.Trigger;

/**
 * Carries over the events that an execution waits for: keeps those that both versions have, ends
 * the others, and arms those that are new.
 */
record Waits(Counterparts counterparts) {
  void prepare(Execution host, Node target, List<Runnable> changes) {
    if (host.state().phase != Phase.RUNNING) {
      return;
    }
    ProcessGraph version = counterparts.target.graph;
    Map<Integer, Integer> kept = pair(host.node(), target);
    boolean waits = false;
    for (Execution waiting : waitersOf(host)) {
      Integer index = kept.get(waiting.state().catcher);
      if (index == null) {
        changes.add(() -> Rebinding.disarm(waiting));
        continue;
      }
      Catcher catcher = target.catchers().get(index);
      waits |= catcher.position() == Position.AWAITED;
      catcher.trigger().holds(Rebinding.preview(host, version, catcher.eventId()));
      changes.add(
          () -> {
            waiting.state().catcher = index;
            Rebinding.move(waiting, version, catcher.eventId());
          });
    }
    for (int index = 0; index < target.catchers().size(); index++) {
      Catcher catcher = target.catchers().get(index);
      if (!kept.containsValue(index) && applies(catcher, host)) {
        int added = index;
        waits |= catcher.position() == Position.AWAITED;
        Execution guard = Rebinding.preview(host, version, catcher.eventId());
        catcher.trigger().tryOut(guard);
        guard.retryPolicy(); // It may be an expression too.
        changes.add(() -> Rebinding.arm(host, added, isGuarded(catcher, target)));
      }
    }
    if (!waits && Kinds.awaitsEvents(target) && !target.behavior().isTriggerable()) {
      throw new Refusal(
          Counterparts.named(host.node().id()) + " would have no event left to wait for");
    }
    if (host.node().behavior() instanceof CancellationBehavior) {
      String transaction = CancellationBehavior.withBoundary(host.parent()).node().id();
      if (!CancellationBehavior.catchesCancel(counterparts.required(transaction))) {
        throw new Refusal(
            Counterparts.named(transaction)
                + " is being cancelled, but has no cancel boundary event in the target");
      }
    }
  }

  static List<Execution> waitersOf(Execution host) {
    return Stream.concat(
            Stream.of(host).filter(own -> own.state().catcher >= 0), host.guards().stream())
        .toList();
  }

  private static boolean applies(Catcher catcher, Execution host) {
    return !(catcher.trigger() instanceof Fault.Catch)
        && switch (catcher.position()) {
          case AWAITED -> Kinds.awaitsEvents(host.node());
          case BOUNDARY -> true;
          case INSIDE -> !host.state().interrupted;
        };
  }

  private static boolean isGuarded(Catcher catcher, Node host) {
    return !catcher.eventId().equals(host.id())
        || host.catchers().stream().filter(other -> other.position() == Position.AWAITED).count()
            > 1;
  }

  /** Returns the index in the target of each catcher that stays, by its index in the source. */
  private Map<Integer, Integer> pair(Node source, Node target) {
    var pairs = new HashMap<Integer, Integer>();
    for (int index = 0; index < source.catchers().size(); index++) {
      Catcher was = source.catchers().get(index);
      String event = counterparts.node(was.eventId()).map(Node::id).orElse("");
      for (int other = 0; other < target.catchers().size() && !pairs.containsKey(index); other++) {
        Catcher now = target.catchers().get(other);
        if (now.eventId().equals(event)
            && now.position() == was.position()
            && isGuarded(now, target) == isGuarded(was, source)
            && sortOf(now.trigger()).equals(sortOf(was.trigger()))
            && !pairs.containsValue(other)) {
          pairs.put(index, other);
        }
      }
    }
    return pairs;
  }

  /**
   * A timer with another time is still the same timer, but a message of another name is another
   * message.
   */
  private static Object sortOf(Trigger trigger) {
    if (trigger instanceof NamedTrigger named) {
      return List.of(named.kind(), named.name().getExpressionText());
    }
    return trigger instanceof TimerTrigger timer ? timer.kind() : trigger.getClass();
  }
}
