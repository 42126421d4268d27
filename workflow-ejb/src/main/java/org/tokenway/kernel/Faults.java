package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;

/** Carries a fault to its catcher. */
final class Faults {
  private static final String FAILED = "failed";

  private Faults() {}

  /** Tells whether an error has ended a scope's own work, so that there is none to compensate. */
  static boolean hasFailed(Execution scope) {
    return scope.state().memory.get(FAILED) != null;
  }

  /** Returns whether anything has caught the fault. */
  static boolean deliver(Execution thrower, Fault fault) {
    Execution from = null;
    for (Execution host = thrower; host != null; host = host.parentOrCaller()) {
      Catcher catcher = null;
      if (from != null && !host.state().interrupted) {
        catcher = find(host, Catcher.Position.INSIDE, from, fault);
      }
      if (catcher == null && host.state().phase.isActive()) {
        catcher = find(host, Catcher.Position.BOUNDARY, host, fault);
      }
      if (catcher != null) {
        if (fault.kind() == Fault.Kind.ERROR) {
          host.remember(FAILED, true);
        }
        Catching.happen(
            host,
            catcher,
            host.context().encode(variables((Fault.Catch) catcher.trigger(), fault)));
        return true;
      }
      from = host;
    }
    return false;
  }

  static void raise(Execution thrower, Fault fault, @Nullable Throwable cause) {
    if (!deliver(thrower, fault) && fault.kind() != Fault.Kind.ESCALATION) {
      throw new ProcessEngineException(
          "Nothing catches the %s%s thrown at %s%s"
              .formatted(
                  fault.kind().name().toLowerCase(Locale.ROOT),
                  fault.code() == null ? "" : " '" + fault.code() + "'",
                  thrower.place(),
                  fault.message() == null ? "" : ": " + fault.message()),
          cause);
    }
  }

  /**
   * Prefers a catcher that names the code to one that takes any. An event sub-process does not
   * catch what comes from itself.
   */
  private static @Nullable Catcher find(
      Execution host, Catcher.Position position, Execution from, Fault fault) {
    Catcher forAnyCode = null;
    for (Catcher catcher : host.node().catchers()) {
      if (catcher.position() == position
          && !catcher.handlerId().equals(from.node().id())
          && catcher.trigger() instanceof Fault.Catch sought
          && sought.kind() == fault.kind()) {
        if (sought.code() == null) {
          forAnyCode = requireNonNullElse(forAnyCode, catcher);
        } else if (sought.code().equals(fault.code())) {
          return catcher;
        }
      }
    }
    return forAnyCode;
  }

  private static Map<String, @Nullable Object> variables(Fault.Catch caught, Fault fault) {
    var variables = new LinkedHashMap<String, @Nullable Object>();
    if (caught.codeVariable() != null) {
      variables.put(caught.codeVariable(), fault.code());
    }
    if (caught.messageVariable() != null) {
      variables.put(caught.messageVariable(), fault.message());
    }
    return variables;
  }
}
