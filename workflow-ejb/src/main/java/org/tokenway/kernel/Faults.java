package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;

/** Carries a fault to its catcher. */
final class Faults {
  private Faults() {}

  static void raise(Execution thrower, Fault fault, @Nullable Throwable cause) {
    for (Execution host = thrower; host != null; host = host.parentOrCaller()) {
      Catcher catcher = null;
      if (!host.equals(thrower) && !host.state().interrupted) {
        catcher = find(host, Catcher.Position.INSIDE, fault);
      }
      if (catcher == null && host.state().phase.isActive()) {
        catcher = find(host, Catcher.Position.BOUNDARY, fault);
      }
      if (catcher != null) {
        Catching.happen(
            host,
            catcher,
            host.context().encode(variables((Fault.Catch) catcher.trigger(), fault)));
        return;
      }
    }
    if (fault.kind() != Fault.Kind.ESCALATION) {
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

  /** Prefers a catcher that names the code to one that takes any. */
  private static @Nullable Catcher find(Execution host, Catcher.Position position, Fault fault) {
    Catcher forAnyCode = null;
    for (Catcher catcher : host.node().catchers()) {
      if (catcher.position() == position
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
