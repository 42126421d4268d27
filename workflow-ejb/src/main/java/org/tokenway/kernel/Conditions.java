package org.tokenway.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Evaluates the conditional events that can see a changed variable. */
final class Conditions {
  private Conditions() {}

  /** Keeps the count by which a scope knows whether anything below it watches its variables. */
  static void count(Execution waiting, int change) {
    for (Execution scope = waiting; scope != null; scope = scope.enclosing()) {
      scope.contents().conditions += change;
      scope.touch();
    }
  }

  /** Returns the waiting executions at or below a scope whose condition has just become true. */
  static List<Execution> becameTrue(Execution scope) {
    var risen = new ArrayList<Execution>();
    var watched = new ArrayDeque<>(List.of(scope));
    while (!watched.isEmpty()) {
      Execution execution = watched.remove();
      if (execution.contents().conditions == 0
          || execution.state().suspended
          || execution.isDoomed()) {
        continue;
      }
      int unseen = execution.contents().conditions;
      if (Subscription.CONDITION.equals(execution.state().subscription)) {
        unseen--;
        if (rises(execution)) {
          risen.add(execution);
        }
      }
      for (Execution guard : execution.guards()) {
        unseen -= guard.contents().conditions;
        watched.add(guard);
      }
      // The children, of which there may be thousands, are loaded only if one of them watches.
      if (unseen > 0) {
        execution.children().stream()
            .filter(child -> child.state().role != Role.INSTANCE)
            .forEach(watched::add);
      }
    }
    return risen;
  }

  static boolean rises(Execution waiting) {
    boolean holds = waiting.catcher().trigger().holds(waiting);
    if (holds == waiting.state().conditionHeld) {
      return false;
    }
    waiting.state().conditionHeld = holds;
    waiting.touch();
    return holds;
  }
}
