package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.kernel.port.ExecutionReader;

/** The executions of one root, loaded only as far as a command needs them. */
final class ProcessTree {
  private final CommandContext context;
  private final ExecutionReader reader;
  private final Map<Long, Execution> known = new HashMap<>();
  private final Execution root;
  private @Nullable Ledger ledger;

  ProcessTree(
      CommandContext context, ExecutionReader reader, ExecutionState rootState, boolean stored) {
    this.context = context;
    this.reader = reader;
    this.root = new Execution(this, rootState, context.graph(rootState.definitionId), null);
    root.stored = stored;
    root.hasUnreadChildren = stored;
    known.put(0L, root);
  }

  CommandContext context() {
    return context;
  }

  Execution root() {
    return root;
  }

  Ledger ledger() {
    if (ledger == null) {
      ledger = new Ledger(this);
    }
    return ledger;
  }

  ExecutionId nextId() {
    root.touch();
    return root.id().withNumber(++root.state().lastNumber);
  }

  /** Finds an execution that is not gone: in memory, or else by the given way to load it. */
  @Nullable Execution find(
      ExecutionId id, BiFunction<ExecutionReader, ExecutionId, @Nullable ExecutionState> load) {
    Execution found = known.get(id.number());
    if (found == null && root.stored) {
      ExecutionState state = load.apply(reader, id);
      found = state == null ? null : adopt(state);
    }
    return found == null || found.state().phase == Phase.GONE ? null : found;
  }

  Execution parentOf(ExecutionState child) {
    Execution parent = known.get(child.parent);
    if (parent != null) {
      return parent;
    }
    ExecutionId id = child.id.withNumber(child.parent);
    ExecutionState state = child.parent == child.instance ? reader.instance(id) : reader.any(id);
    if (state == null) {
      throw new ObjectNotFoundException("Execution " + child.id + " ended while it was being read");
    }
    return adopt(state);
  }

  List<Execution> childrenOf(Execution scope) {
    Contents contents = scope.contents();
    if (scope.hasUnreadChildren && !contents.occupancy.isEmpty()) {
      reader.children(scope.id(), contents.firstChild, contents.lastChild).stream()
          .filter(state -> state.role != Role.GUARD)
          .map(this::adopt)
          .filter(child -> child.state().phase != Phase.GONE)
          .forEach(scope.knownChildren::add);
    }
    scope.hasUnreadChildren = false;
    return scope.knownChildren.stream().sorted(Comparator.comparing(Execution::id)).toList();
  }

  List<Execution> guardsOf(Execution host) {
    List<Long> numbers = host.contents().guards;
    if (numbers.isEmpty()) {
      return List.of();
    }
    if (!known.keySet().containsAll(numbers)) {
      reader
          .guards(host.id(), numbers.get(0), numbers.get(numbers.size() - 1))
          .forEach(this::adopt);
    }
    return numbers.stream().map(known::get).filter(Objects::nonNull).toList();
  }

  /** Takes all the executions of a root that has just been locked, so that none is read later. */
  void adoptAll(List<ExecutionState> states) {
    List<Execution> all = states.stream().map(this::adopt).toList();
    for (Execution execution : all) {
      execution.hasUnreadChildren = false;
      if (!execution.id().isRoot() && execution.state().role != Role.GUARD) {
        execution.parent().knownChildren.add(execution);
      }
    }
  }

  /** What is in memory is newer than what is stored. */
  Execution adopt(ExecutionState state) {
    return known.computeIfAbsent(
        state.id.number(),
        number -> {
          var loaded = new Execution(this, state, context.graph(state.definitionId), null);
          loaded.stored = true;
          loaded.hasUnreadChildren = true;
          return loaded;
        });
  }

  Execution addChild(Execution parent, Role role, String nodeId) {
    ExecutionState above = parent.state();
    return add(
        parent,
        parent.graph(),
        new ExecutionState(
            nextId(), role, above.id.number(), above.instance, above.definitionId, nodeId));
  }

  Execution addCalledInstance(
      Execution caller, ProcessGraph process, @Nullable String businessKey) {
    InstanceState calling = requireNonNull(caller.instance().state().process);
    int limit = context.limits().maxCallDepth();
    if (calling.depth() >= limit) {
      throw new LimitExceededException(
          "Call activities nest more than "
              + limit
              + " deep (setting maxCallDepth) at "
              + caller.place());
    }
    ExecutionId id = nextId();
    var state =
        new ExecutionState(
            id,
            Role.INSTANCE,
            caller.id().number(),
            id.number(),
            process.definitionId(),
            process.key());
    state.process =
        new InstanceState(
            Texts.optionalName("The business key", businessKey),
            calling.startUser(),
            caller.state().instance,
            calling.depth() + 1);
    return add(caller, process, state);
  }

  private Execution add(Execution parent, ProcessGraph graph, ExecutionState state) {
    var child = new Execution(this, state, graph, parent);
    state.suspended = parent.state().suspended;
    known.put(state.id.number(), child);
    parent.contents().add(state);
    if (state.role != Role.GUARD) {
      parent.knownChildren.add(child);
    }
    parent.touch();
    child.touch();
    return child;
  }

  void remove(Execution execution) {
    ExecutionState state = execution.state();
    if (state.phase == Phase.GONE) {
      return;
    }
    context.values().stopWatching(execution);
    execution.waitFor(null);
    execution.advanceTo(Phase.GONE);
    state.contents.journal.entries.clear();
    context.agenda().forget(execution);
    Execution parent = execution.parentOrCaller();
    if (parent == null) {
      ledger().close();
    } else {
      parent.contents().remove(state);
      parent.knownChildren.remove(execution);
      parent.touch();
      context.agenda().unsettle(parent);
    }
    boolean leavesRow = state.role == Role.INSTANCE || state.hadTask;

    context.values().release(execution, state.memory);
    if (!leavesRow) {
      context.values().release(execution, state.variables);
    }
    if (!leavesRow && !execution.stored) {
      known.remove(state.id.number());
      context.trees().forget(execution);
    }
  }
}
