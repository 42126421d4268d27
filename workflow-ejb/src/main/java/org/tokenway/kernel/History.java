package org.tokenway.kernel;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tokenway.api.EngineEvent;

/** Tells the trail and the engine's event listeners what starts and ends. */
final class History {
  private final CommandContext context;

  /** Those that also end in this command get one record in the trail, not two. */
  private final Set<Execution> unrecorded = new LinkedHashSet<>();

  History(CommandContext context) {
    this.context = context;
  }

  void started(Execution execution) {
    execution.state().startTime = context.now();
    if (execution.state().role == Role.INSTANCE) {
      publish(EngineEvent.Type.PROCESS_STARTED, execution);
    } else if (isShown(execution)) {
      execution.state().startOrder = execution.tree().nextId().number();
      unrecorded.add(execution);
      publish(EngineEvent.Type.ACTIVITY_STARTED, execution);
    }
  }

  /**
   * Has the record of an open activity written again, since its assignee or version has changed.
   */
  void reassigned(Execution execution) {
    unrecorded.add(execution);
  }

  void ended(Execution execution) {
    ExecutionState state = execution.state();
    state.endTime = context.now();
    boolean cancelled = state.cancelReason != null;
    if (state.role == Role.INSTANCE) {
      publish(
          cancelled ? EngineEvent.Type.PROCESS_CANCELLED : EngineEvent.Type.PROCESS_COMPLETED,
          execution);
    } else if (isShown(execution)) {
      unrecorded.remove(execution);
      context.store().trail().activity(execution);
      publish(
          cancelled ? EngineEvent.Type.ACTIVITY_CANCELLED : EngineEvent.Type.ACTIVITY_COMPLETED,
          execution);
    }
  }

  void recordOpenActivities() {
    unrecorded.forEach(context.store().trail()::activity);
    unrecorded.clear();
  }

  void publish(EngineEvent.Type type, Execution execution) {
    List<Consumer<EngineEvent>> listeners = context.kernel().eventListeners();
    if (!listeners.isEmpty()) {
      EngineEvent event = ExecutionEvent.of(type, execution);
      listeners.forEach(listener -> listener.accept(event));
    }
  }

  static boolean isShown(Execution execution) {
    return execution.node().type() != null && execution.state().token.alive();
  }
}
