package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;

/**
 * Runs a command's operations in a loop, the latest planned first: depth first, with no recursion.
 * A call that a delegate makes on the engine gets a frame of its own, and drains only that.
 */
final class Agenda {
  private static final Logger LOG = System.getLogger(Agenda.class.getName());
  private static final int NODES_NAMED = 64;

  /** Either an operation or a step. */
  private record Entry(
      Execution execution, @Nullable AtomicOperation operation, @Nullable Step step) {
    boolean isCancellation() {
      return operation != null && operation.isCancellation();
    }
  }

  private static final class Frame {
    final Deque<Entry> entries = new ArrayDeque<>();
    final Set<Execution> withChangedVariables = new LinkedHashSet<>();
    final Set<Execution> unsettled = new LinkedHashSet<>();
  }

  private final CommandContext context;
  private final boolean tracing = LOG.isLoggable(Level.DEBUG);

  /** The outermost frame at work on each tree. Only that one can know when the tree is at rest. */
  private final Map<ProcessTree, Frame> owners = new HashMap<>();

  private final Set<String> lastNodes = new LinkedHashSet<>();
  private Frame frame = new Frame();
  private int nodesEntered;

  Agenda(CommandContext context) {
    this.context = context;
  }

  /** Runs what the given code plans, and all that follows from it. */
  void run(Runnable planner) {
    Frame outer = frame;
    Frame own = new Frame();
    frame = own;
    try {
      planner.run();
      drain();
    } finally {
      frame = outer;
      owners.values().removeIf(own::equals);
    }
  }

  private void drain() {
    while (true) {
      Entry next = frame.entries.peek();
      if (next == null && frame.unsettled.isEmpty()) {
        context.values().saveAwaitedMutations();
      }
      // No event happens halfway through a cancellation.
      if (!frame.withChangedVariables.isEmpty() && (next == null || !next.isCancellation())) {
        List<Execution> risen = Conditions.becameTrue(removeFirst(frame.withChangedVariables));
        Collections.reverse(risen);
        risen.forEach(waiting -> plan(Step.fire(Payload.EMPTY), waiting));
      } else if (next != null) {
        perform(frame.entries.pop());
      } else if (!frame.unsettled.isEmpty()) {
        plan(
            scope -> scope.decide(behavior -> behavior.atRest(scope)),
            removeFirst(frame.unsettled));
      } else {
        return;
      }
    }
  }

  private void perform(Entry entry) {
    Execution execution = entry.execution();
    AtomicOperation operation = entry.operation();

    if (execution.state().phase == Phase.GONE
        || (execution.state().cancelReason != null && !entry.isCancellation())) {
      return;
    }
    if (tracing && operation != null) {
      LOG.log(Level.DEBUG, operation + " " + execution.id() + " at " + execution.place());
    }
    try {
      if (operation == null) {
        requireNonNull(entry.step()).apply(execution);
      } else if (operation.isAsync(execution)) {
        execution.continueInJob(operation);
      } else {
        operation.execute(execution);
      }
    } catch (BpmnError error) {
      if (execution.isDoomed()) {
        throw new ProcessEngineException(
            "Error '"
                + error.getErrorCode()
                + "' was thrown while "
                + execution.place()
                + " was being cancelled",
            error);
      }
      Faults.raise(
          execution, new Fault(Fault.Kind.ERROR, error.getErrorCode(), error.getMessage()), error);
    }
  }

  void plan(AtomicOperation operation, Execution execution) {
    push(new Entry(execution, operation, null));
  }

  void plan(Step step, Execution execution) {
    push(new Entry(execution, null, step));
  }

  /** Plans an operation for several executions, so that the first runs first. */
  void planEach(AtomicOperation operation, List<Execution> executions) {
    for (int last = executions.size() - 1; last >= 0; last--) {
      plan(operation, executions.get(last));
    }
  }

  private void push(Entry entry) {
    context.noteChange();
    ownerOf(entry.execution());
    frame.entries.push(entry);
  }

  /** Has the conditional events that see a scope's variables evaluated after this operation. */
  void checkConditions(Execution scope) {
    if (scope.contents().conditions > 0) {
      ownerOf(scope).withChangedVariables.add(scope);
    }
  }

  /** Has a scope's behaviour asked again, once everything waits. */
  void unsettle(Execution scope) {
    ownerOf(scope).unsettled.add(scope);
  }

  void forget(Execution gone) {
    ownerOf(gone).unsettled.remove(gone);
  }

  /** Stops a command that would never end, and names the nodes that it keeps entering. */
  void countEntry(Execution execution) {
    int limit = context.limits().maxNodesPerCommand();
    if (++nodesEntered > limit - NODES_NAMED) {
      lastNodes.add(execution.node().id());
    }
    if (nodesEntered > limit) {
      throw new LimitExceededException(
          "One command entered more than %d nodes (setting maxNodesPerCommand). Process '%s' seems to loop without end through %s"
              .formatted(limit, execution.graph().key(), lastNodes));
    }
  }

  boolean isAtWorkOn(ProcessTree tree) {
    return owners.containsKey(tree);
  }

  private Frame ownerOf(Execution execution) {
    return requireNonNullElse(owners.putIfAbsent(execution.tree(), frame), frame);
  }

  private static Execution removeFirst(Set<Execution> executions) {
    Execution first = executions.iterator().next();
    executions.remove(first);
    return first;
  }
}
