package org.tokenway.kernel.port;

import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Variable;

/** Takes down what a command does, with the time and the caller, for history. */
public interface Trail {
  /** Records an activity as it is now. A later record of the same execution replaces it. */
  void activity(Execution execution);

  void flowTaken(Execution token, Edge edge);

  /** Records that a variable was set or, given null, removed. */
  void variableChanged(Execution scope, String name, @Nullable Variable variable);

  void operation(Execution subject, Operation operation);
}
