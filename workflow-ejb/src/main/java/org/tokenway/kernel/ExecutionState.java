package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * All of an execution that outlasts a command. The kernel changes it; the store reads and writes
 * it.
 */
public final class ExecutionState {
  /** The {@link #parent} of a root. */
  public static final long NO_PARENT = -1;

  public final ExecutionId id;
  public final Role role;

  /** The number of the enclosing execution; for a called instance, that of the call activity. */
  public final long parent;

  /** The number of the process instance that it belongs to, or is. */
  public final long instance;

  public String definitionId;
  public String nodeId;

  public final Variables variables = new Variables();

  /** What a behaviour or trigger remembers. Models and applications do not see it. */
  public final Variables memory = new Variables();

  public final Contents contents = new Contents();

  public Phase phase = Phase.ARRIVING;
  public Token token = Token.FIRST;
  public Work work = Work.NONE;

  /** In milliseconds since the epoch, as all times in the kernel are. */
  public long startTime;

  /** Orders the executions of a root by their start, which their numbers do not. */
  public long startOrder;

  public @Nullable Long endTime;
  public @Nullable String cancelReason;
  public boolean suspended;

  /** Whether an event has taken over the scope, so that no event sub-process can start in it. */
  public boolean interrupted;

  /** Whether it has or had a task, whose row keeps its variables for history. */
  public boolean hadTask;

  public @Nullable InstanceState process;
  public @Nullable TaskState task;
  public @Nullable Subscription subscription;
  public @Nullable Job job;

  /** Which of the catchers of its node, or of its parent's for a guard, it waits for; or -1. */
  public int catcher = -1;

  /** Whether the condition that it waits for was true when last evaluated. */
  public boolean conditionHeld;

  /** For a root: the highest number given out within it. */
  public long lastNumber;

  /** For a root: whether anything was ever entered in its compensation ledger. */
  public boolean hasLedger;

  public ExecutionState(
      ExecutionId id, Role role, long parent, long instance, String definitionId, String nodeId) {
    this.id = id;
    this.role = role;
    this.parent = parent;
    this.instance = instance;
    this.definitionId = definitionId;
    this.nodeId = nodeId;
  }
}
