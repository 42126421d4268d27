package org.tokenway.kernel;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Catcher.Position;

/** Arms a node's catchers, and carries out what follows when one of their events happens. */
final class Catching {
  private Catching() {}

  /** Arms the boundary events and event sub-processes of a node that starts. */
  static void armAttached(Execution host) {
    armGuards(host, catcher -> catcher.position() != Position.AWAITED);
  }

  /**
   * Arms the events that a node waits for. A lone one needs no guard: the execution waits itself.
   */
  static void armAwaited(Execution host) {
    List<Catcher> catchers = host.node().catchers();
    List<Catcher> awaited =
        catchers.stream().filter(catcher -> catcher.position() == Position.AWAITED).toList();
    if (awaited.size() == 1 && awaited.get(0).eventId().equals(host.node().id())) {
      host.state().catcher = catchers.indexOf(awaited.get(0));
      host.waitFor(awaited.get(0).trigger().arm(host));
    } else {
      armGuards(host, awaited::contains);
    }
  }

  private static void armGuards(Execution host, Predicate<Catcher> which) {
    List<Catcher> catchers = host.node().catchers();
    for (int index = 0; index < catchers.size(); index++) {
      Catcher catcher = catchers.get(index);
      if (which.test(catcher) && !(catcher.trigger() instanceof Fault.Catch)) {
        armGuard(host, index);
      }
    }
  }

  static void armGuard(Execution host, int index) {
    Catcher catcher = host.node().catchers().get(index);
    Execution guard = host.tree().addChild(host, Role.GUARD, catcher.eventId());
    guard.state().phase = Phase.RUNNING;
    guard.state().catcher = index;
    waitOrEnd(guard, catcher.trigger().arm(guard));
  }

  static void waitOrEnd(Execution guard, @Nullable Wait wait) {
    if (wait == null) {
      guard.remove();
    } else {
      guard.waitFor(wait);
    }
  }

  /** Stops waiting for anything. */
  static void disarm(Execution host) {
    host.waitFor(null);
    host.guards().forEach(Execution::remove);
  }

  /** The thing that an execution waits for has come. */
  static void fire(Execution waiting, Payload payload) {
    if (waiting.state().catcher < 0) {
      return; // It stopped waiting after this was planned.
    }
    Catcher catcher = waiting.catcher();
    if (waiting.isDetached()) {
      waitOrEnd(waiting, catcher.trigger().rearm(waiting));
      waiting.context().planStart(waiting.graph(), catcher.eventId(), null, payload);
    } else if (waiting.state().role != Role.GUARD) {
      happen(waiting, catcher, payload);
    } else if (catcher.needsAll()) {
      firePart(waiting, catcher, payload);
    } else {
      if (!catcher.interrupting()) {
        waitOrEnd(waiting, catcher.trigger().rearm(waiting));
      }
      happen(waiting.parent(), catcher, payload);
    }
  }

  private static void firePart(Execution guard, Catcher catcher, Payload payload) {
    Execution host = guard.parent();
    guard.remove();
    if (host.guards().stream().anyMatch(other -> other.node().id().equals(catcher.eventId()))) {
      host.write(payload);
      return;
    }
    if (!catcher.interrupting()) {
      armGuards(host, other -> other.eventId().equals(catcher.eventId()));
    }
    happen(host, catcher, payload);
  }

  static void happen(Execution host, Catcher catcher, Payload payload) {
    String reason = "Interrupted by '" + catcher.eventId() + "'";
    switch (catcher.position()) {
      case AWAITED -> {
        Lineage.note(host, Work::withEffect);
        resume(host, catcher.eventId(), payload);
      }
      case BOUNDARY -> {
        host.parent()
            .start(catcher.handlerId(), Lineage.leftByEvent(host, catcher.interrupting()))
            .write(payload);
        if (catcher.interrupting()) {
          host.cancel(reason);
        }
      }
      case INSIDE -> {
        Execution handler =
            catcher.interrupting()
                ? takeOver(host, catcher.handlerId(), reason)
                : host.start(catcher.handlerId(), host.state().token.inside());
        handler.remember(Execution.START_EVENT, catcher.eventId());
        handler.write(payload);
      }
    }
  }

  /** Ends an execution's wait, and lets its behaviour decide what follows. */
  static void resume(Execution waiting, String eventId, Payload payload) {
    waiting.waitFor(null);
    waiting.write(payload);
    waiting.decide(behavior -> behavior.resume(waiting, eventId));
  }

  /** Cancels all that runs in a scope, and then starts one node there in its place. */
  static Execution takeOver(Execution scope, String nodeId, String reason) {
    List<Execution> displaced = scope.children();
    Execution successor = scope.start(nodeId, scope.state().token.inside());
    scope.state().phase = Phase.RUNNING;
    clear(scope, displaced, reason);
    return successor;
  }

  /** Cancels the given children, drops waiting tokens, and lets no event sub-process start. */
  static void clear(Execution scope, List<Execution> children, String reason) {
    scope.touch();
    scope.state().interrupted = true;
    scope.contents().arrivals.clear();
    scope.contents().journal.entries.clear();
    scope.guards().stream()
        .filter(guard -> guard.catcher().position() == Position.INSIDE)
        .forEach(Execution::remove);
    for (int last = children.size() - 1; last >= 0; last--) {
      children.get(last).cancel(reason);
    }
  }
}
