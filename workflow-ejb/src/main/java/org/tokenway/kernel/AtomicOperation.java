package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.tokenway.api.ExecutionListener;

/**
 * The steps of an execution's life, the same for every kind of node. Each plans its successor on
 * the agenda. The names of those that can be async are stored.
 */
public enum AtomicOperation {
  PROCESS_START {
    @Override
    void execute(Execution instance) {
      begin(instance);
      notifyStart(instance);
      plan(PROCESS_START_INITIAL, instance);
    }
  },

  PROCESS_START_INITIAL {
    @Override
    void execute(Execution instance) {
      ACTIVITY_EXECUTE.execute(instance);
    }
  },

  PROCESS_END {
    @Override
    void execute(Execution instance) {
      finish(instance);
      ACTIVITY_END.execute(instance);
    }
  },

  /** A node starts: a token has been let in, or the node starts by no edge. */
  ACTIVITY_START {
    @Override
    boolean isAsync(Execution execution) {
      return execution.node().async().before();
    }

    @Override
    void execute(Execution execution) {
      begin(execution);
      plan(TRANSITION_NOTIFY_LISTENER_START, execution);
    }
  },

  ACTIVITY_EXECUTE {
    @Override
    void execute(Execution execution) {
      // An event sub-process may have taken over as soon as it was armed.
      if (execution.state().phase == Phase.STARTING) {
        execution.advanceTo(Phase.RUNNING);
        if (execution.node().behavior().hasEffect()) {
          Lineage.note(execution, Work::withEffect);
        }
        execution.decide(behavior -> behavior.enter(execution));
      }
    }
  },

  /** A token ends, since no edge leads on. */
  ACTIVITY_END {
    @Override
    void execute(Execution execution) {
      execution.remove();
      Execution scope = execution.parentOrCaller();
      if (scope != null) {
        scope
            .context()
            .agenda()
            .plan(
                parent -> parent.decide(behavior -> behavior.childEnded(parent, execution)), scope);
      }
    }
  },

  TRANSITION_NOTIFY_LISTENER_END {
    @Override
    void execute(Execution execution) {
      execution.advanceTo(Phase.ENDING);
      execution.node().hooks().outputs().forEach(output -> output.apply(execution));
      finish(execution);
      plan(TRANSITION_DESTROY_SCOPE, execution);
    }
  },

  TRANSITION_DESTROY_SCOPE {
    @Override
    boolean isAsync(Execution execution) {
      return execution.node().async().after();
    }

    @Override
    void execute(Execution execution) {
      Relocation.redirection(execution)
          .orElseGet(() -> execution.node().behavior().leave(execution))
          .apply(execution);
    }
  },

  TRANSITION_NOTIFY_LISTENER_TAKE {
    @Override
    void execute(Execution execution) {
      Edge edge = execution.graph().edgeOf(execution.state().token);
      if (execution.state().token.alive()) {
        execution.context().store().trail().flowTaken(execution, edge);
      }
      execution.notifyListeners(edge.listeners(), ExecutionListener.EVENTNAME_TAKE);
      plan(TRANSITION_CREATE_SCOPE, execution);
    }
  },

  /** A token arrives. At a join it waits, unless it is the one that the join lacked. */
  TRANSITION_CREATE_SCOPE {
    @Override
    void execute(Execution execution) {
      Join join = execution.node().join();
      if (join != null) {
        Execution scope = execution.parent();
        scope.contents().arrive(execution.state().token);
        scope.touch();
        List<Edge> joined = join.onArrival(scope, execution.node());
        if (joined.isEmpty()) {
          execution.remove();
          return;
        }
        execution.state().token = Lineage.join(scope, execution.node(), joined);
      }
      plan(ACTIVITY_START, execution);
    }
  },

  TRANSITION_NOTIFY_LISTENER_START {
    @Override
    void execute(Execution execution) {
      notifyStart(execution);
      plan(ACTIVITY_EXECUTE, execution);
    }
  },

  /** The one way to cancel: children first, each with the same reason. */
  DELETE_CASCADE {
    @Override
    void execute(Execution execution) {
      Catching.disarm(execution);
      plan(DELETE_CASCADE_FIRE_ACTIVITY_END, execution);
      Catching.clear(
          execution, execution.children(), requireNonNull(execution.state().cancelReason));
    }
  },

  DELETE_CASCADE_FIRE_ACTIVITY_END {
    @Override
    void execute(Execution execution) {
      Phase reached = execution.state().phase;
      if (reached.isActive()) {
        execution.task().ifPresent(ActiveTask::cancel);
        if (reached != Phase.ENDING) {
          execution.notifyListeners(
              execution.node().hooks().onEnd(), ExecutionListener.EVENTNAME_END);
        }
        execution.context().history().ended(execution);
      }
      execution.remove();
    }
  };

  abstract void execute(Execution execution);

  /** Tells whether the operation is left to a job. */
  boolean isAsync(Execution execution) {
    return false;
  }

  boolean isCancellation() {
    return this == DELETE_CASCADE || this == DELETE_CASCADE_FIRE_ACTIVITY_END;
  }

  private static void plan(AtomicOperation next, Execution execution) {
    execution.context().agenda().plan(next, execution);
  }

  private static void begin(Execution execution) {
    execution.context().agenda().countEntry(execution);
    execution.advanceTo(Phase.STARTING);
    execution.context().history().started(execution);
    for (Mapping input : execution.node().hooks().inputs()) {
      // A data object's initial value yields to the one that the instance was started with.
      if (execution.state().role != Role.INSTANCE || !execution.hasVariableLocal(input.target())) {
        input.apply(execution);
      }
    }
  }

  private static void notifyStart(Execution execution) {
    execution.notifyListeners(
        execution.node().hooks().onStart(), ExecutionListener.EVENTNAME_START);
    if (execution.state().phase == Phase.STARTING) {
      Catching.armAttached(execution);
    }
  }

  private static void finish(Execution execution) {
    execution.advanceTo(Phase.ENDING);
    execution.notifyListeners(execution.node().hooks().onEnd(), ExecutionListener.EVENTNAME_END);
    if (execution.state().phase == Phase.ENDING) {
      execution.advanceTo(Phase.LEAVING);
      if (execution.state().role == Role.ELEMENT) {
        execution.state().token = Lineage.ended(execution);
      }
      if (execution.node().compensatedBy() != null && !Faults.hasFailed(execution)) {
        execution.ledger().record(execution);
      }
      execution.context().history().ended(execution);
    }
  }
}
