package org.tokenway.kernel.port;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;

/** Loads executions. Each method gives null, or leaves out, what is gone. */
public interface ExecutionReader {
  @Nullable ExecutionState instance(ExecutionId id);

  /** Loads an execution that has an open task. */
  @Nullable ExecutionState task(ExecutionId id);

  /** Loads an execution that is not an instance and has no open task. */
  @Nullable ExecutionState element(ExecutionId id);

  /** Loads an execution of any sort. */
  default @Nullable ExecutionState any(ExecutionId id) {
    ExecutionState found = element(id);
    found = found == null ? task(id) : found;
    return found == null ? instance(id) : found;
  }

  /** Loads the executions directly inside a scope, whose numbers lie in the given range. */
  List<ExecutionState> children(ExecutionId scope, long first, long last);

  /** Does the same as {@link #children}, more cheaply, where only guards are sought. */
  List<ExecutionState> guards(ExecutionId host, long first, long last);
}
