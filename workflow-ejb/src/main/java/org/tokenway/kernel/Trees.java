package org.tokenway.kernel;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.port.ExecutionReader;
import org.tokenway.kernel.port.ExecutionStore;

/**
 * Finds the executions that a command works on, locks their roots, and knows which have changed.
 */
public final class Trees {
  private final CommandContext context;
  private final Map<String, ProcessTree> locked = new HashMap<>();
  private final Set<Execution> changed = new LinkedHashSet<>();

  Trees(CommandContext context) {
    this.context = context;
  }

  /** Locks the root, waiting for it if need be, and only then loads the execution. */
  public @Nullable Execution lock(ExecutionId id) {
    return find(
        lockedTree(id, store -> listOf(store.lockInstance(id.root()))), id, ExecutionReader::any);
  }

  /** Does the same as {@link #lock}, for an execution that is expected to be a task. */
  public @Nullable Execution lockTask(ExecutionId id) {
    return find(lockedTree(id, store -> store.lockWithTask(id)), id, ExecutionReader::task);
  }

  /**
   * Does the same for an execution that has a job or a subscription. It may belong to no instance.
   *
   * @param wait false to give null at once if another transaction has the lock
   */
  public @Nullable Execution lockElement(ExecutionId id, boolean wait) {
    ProcessTree tree =
        lockedTree(
            id,
            store ->
                id.isRoot()
                    ? listOf(store.lockDetached(id.root(), wait))
                    : store.lockWithElement(id, wait));
    return find(tree, id, ExecutionReader::element);
  }

  /** Locks and loads whole roots in a few statements, and returns those of them that were free. */
  public Set<String> tryLockWhole(Collection<String> rootIds) {
    ExecutionStore store = context.store().executions();
    store.tryLockWhole(rootIds).stream()
        .collect(Collectors.groupingBy(state -> state.id.root()))
        .forEach(
            (rootId, states) ->
                locked.computeIfAbsent(
                    rootId,
                    unknown -> {
                      var tree = new ProcessTree(context, store, states.get(0), true);
                      tree.adoptAll(states);
                      return tree;
                    }));
    return rootIds.stream().filter(locked::containsKey).collect(Collectors.toSet());
  }

  /** Loads an execution only to read it, with no lock. */
  public @Nullable Execution read(ExecutionId id) {
    ProcessTree tree = locked.get(id.root());
    if (tree == null) {
      ExecutionReader reader = context.store().unlocked();
      ExecutionState root = reader.instance(id.withNumber(0));
      tree = root == null ? null : new ProcessTree(context, reader, root, true);
    }
    return find(tree, id, ExecutionReader::any);
  }

  /** The lock gives the root, and then any other execution that was loaded with it. */
  private @Nullable ProcessTree lockedTree(
      ExecutionId id, Function<ExecutionStore, List<ExecutionState>> lock) {
    ProcessTree tree = locked.get(id.root());
    if (tree == null) {
      ExecutionStore store = context.store().executions();
      List<ExecutionState> loaded = lock.apply(store);
      if (!loaded.isEmpty()) {
        tree = new ProcessTree(context, store, loaded.get(0), true);
        loaded.forEach(tree::adopt);
        locked.put(id.root(), tree);
      }
    }
    return tree;
  }

  private static List<ExecutionState> listOf(@Nullable ExecutionState state) {
    return state == null ? List.of() : List.of(state);
  }

  private static @Nullable Execution find(
      @Nullable ProcessTree tree,
      ExecutionId id,
      BiFunction<ExecutionReader, ExecutionId, @Nullable ExecutionState> load) {
    return tree == null ? null : tree.find(id, load);
  }

  /** A new root needs no lock: nobody else sees it before the commit. */
  Execution addRoot(ExecutionState state) {
    var tree = new ProcessTree(context, context.store().executions(), state, false);
    locked.put(state.id.root(), tree);
    tree.root().touch();
    return tree.root();
  }

  boolean isLocked(Execution execution) {
    return execution.tree().equals(locked.get(execution.id().root()));
  }

  void touch(Execution execution) {
    context.noteChange();
    changed.add(execution);
  }

  void forget(Execution neverStored) {
    changed.remove(neverStored);
  }

  /** Hands what has changed to the store, and returns whether any of it has a job. */
  boolean save() {
    context.history().recordOpenActivities();
    boolean hasJobs = false;
    for (Execution execution : changed) {
      context.store().executions().save(execution);
      execution.stored = true;
      hasJobs |= execution.state().job != null;
    }
    changed.clear();
    return hasJobs;
  }
}
