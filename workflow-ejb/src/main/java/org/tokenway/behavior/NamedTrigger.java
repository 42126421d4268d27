package org.tokenway.behavior;

import java.util.Locale;
import java.util.Objects;
import org.tokenway.api.Expression;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Subscription;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.Trigger;
import org.tokenway.kernel.Wait;

/** Waits for the message or signal of a name. */
public record NamedTrigger(Subscription.Kind kind, Expression name, boolean local)
    implements Trigger {
  @Override
  public Wait arm(Execution waiting) {
    return new Subscription(kind, nameAt(waiting));
  }

  /** Evaluates the name, for catching and for throwing. */
  public String nameAt(Execution execution) {
    return Texts.name(
        "The name of the " + kind.name().toLowerCase(Locale.ROOT) + " at " + execution.place(),
        Objects.toString(name.getValue(execution), null));
  }
}
