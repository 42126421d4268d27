package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.VariableScope;

/** What makes an event happen. */
public interface Trigger {
  /** Begins to wait, on the given execution. Returns null if the event can no longer happen. */
  @Nullable Wait arm(Execution waiting);

  /** Waits for the next time, after an event that does not interrupt. Null if there is none. */
  default @Nullable Wait rearm(Execution waiting) {
    return arm(waiting);
  }

  /** For a trigger that waits for a signal: says whether a broadcast passes it by. */
  default boolean local() {
    return false;
  }

  /** For a trigger that waits for {@link Subscription#CONDITION}: evaluates the condition. */
  default boolean holds(VariableScope scope) {
    return false;
  }

  /** Evaluates what beginning to wait would evaluate, and keeps nothing. */
  default void tryOut(Execution waiting) {
    arm(waiting);
    holds(waiting);
  }
}
