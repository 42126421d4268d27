package org.tokenway.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;

/** The ways of choosing among the edges that leave a node. */
public final class Routing {
  private Routing() {}

  /** Chooses each edge without a condition or with a true one, and the default if none is true. */
  public static List<Edge> everyTrue(Execution execution) {
    return required(execution, matching(execution.node().outgoing(), execution, Integer.MAX_VALUE));
  }

  /** Chooses the first edge without a condition or with a true one, or else the default. */
  public static List<Edge> firstTrue(Execution execution) {
    return required(execution, matching(execution.node().outgoing(), execution, 1));
  }

  /** Chooses at most so many edges, possibly none. No condition is evaluated needlessly. */
  public static List<Edge> matching(List<Edge> edges, VariableScope scope, int most) {
    var chosen = new ArrayList<Edge>(2);
    Edge fallback = null;
    for (Edge edge : edges) {
      Predicate<VariableScope> condition = edge.condition();
      if (edge.isDefault()) {
        fallback = edge;
      } else if (condition == null || condition.test(scope)) {
        chosen.add(edge);
        if (chosen.size() == most) {
          break;
        }
      }
    }
    return chosen.isEmpty() && fallback != null ? List.of(fallback) : chosen;
  }

  /** Refuses a choice that would silently lose the token. */
  public static List<Edge> required(Execution execution, List<Edge> chosen) {
    if (chosen.isEmpty() && !execution.node().outgoing().isEmpty()) {
      throw new ProcessEngineException(
          "No condition is true on the flows that leave "
              + execution.place()
              + ", and it has no default flow");
    }
    return chosen;
  }
}
