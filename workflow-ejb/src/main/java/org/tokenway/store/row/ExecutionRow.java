package org.tokenway.store.row;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Variables;

/** The row of an execution. What no query looks at is packed. */
public abstract class ExecutionRow extends RootedRow {
  @Column(name = "parent_seq")
  long parentSeq;

  @Column(name = "node_id")
  String nodeId = "";

  @Column(name = "suspended")
  boolean suspended;

  @Column(name = "state")
  byte[] state = {};

  @Column(name = "variables")
  byte @Nullable [] variables;

  public String nodeId() {
    return nodeId;
  }

  public long parentSeq() {
    return parentSeq;
  }

  public boolean isSuspended() {
    return suspended;
  }

  public Variables variables() {
    return PackedVariables.unpack(variables);
  }

  /** Tells whether the row stands for an execution, rather than only for its history. */
  public abstract boolean isLive();

  public ExecutionState toState() {
    ExecutionState unpacked =
        PackedState.unpack(
            state,
            role ->
                new ExecutionState(id(), role, parentSeq, instanceSeq, definitionId, fullNodeId()));
    unpacked.suspended = suspended;
    PackedVariables.unpack(variables, unpacked.variables);
    return unpacked;
  }

  /** Sets the columns. Those that come out as they were are not written. */
  public void copyFrom(Execution execution) {
    ExecutionState from = execution.state();
    identify(from.id, from);
    parentSeq = from.parent;
    nodeId = from.nodeId;
    suspended = from.suspended;
    state = requireNonNull(keepIfEqual(state, PackedState.pack(from)));
    variables = keepIfEqual(variables, PackedVariables.pack(from.variables));
  }

  static byte @Nullable [] keepIfEqual(byte @Nullable [] old, byte @Nullable [] current) {
    return Arrays.equals(old, current) ? old : current;
  }

  String fullNodeId() {
    return nodeId;
  }
}
