package org.tokenway.kernel;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.port.LedgerStore;

/** The completed activities of one root that can still be compensated. */
public final class Ledger {
  private final ProcessTree tree;
  private final Map<Long, NavigableMap<Long, LedgerEntry>> byScope = new HashMap<>();
  private final Set<Long> scopesRead = new HashSet<>();

  Ledger(ProcessTree tree) {
    this.tree = tree;
  }

  void record(Execution completed) {
    ExecutionState state = completed.state();
    Variables snapshot = tree.context().values().snapshot(completed);
    var entry =
        new LedgerEntry(tree.nextId(), state.parent, state.id.number(), state.nodeId, snapshot);
    tree.root().state().hasLedger = true;
    entriesOf(state.parent).put(entry.id().number(), entry);
    store().add(entry);
  }

  /**
   * Removes and returns the latest entry of a scope that was made before an execution started.
   *
   * @param scope the number of the execution that the activities ran in
   * @param olderThan the execution that compensates
   * @param which tells which entries are meant
   */
  public Optional<LedgerEntry> takeLatest(
      long scope, Execution olderThan, Predicate<LedgerEntry> which) {
    NavigableMap<Long, LedgerEntry> entries = read(scope);
    long started = Math.max(olderThan.id().number(), olderThan.state().startOrder);
    for (LedgerEntry entry : entries.headMap(started, false).descendingMap().values()) {
      if (which.test(entry)) {
        entries.remove(entry.id().number());
        store().remove(entry.id());
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /** Returns the entries of the scope that has, or had, the given number. */
  public List<LedgerEntry> entries(long scope) {
    return List.copyOf(read(scope).values());
  }

  /** Makes an entry stand for another node or, given null, drops it. */
  public void reassign(LedgerEntry entry, @Nullable String nodeId) {
    if (nodeId == null) {
      entriesOf(entry.scope()).remove(entry.id().number());
      store().remove(entry.id());
    } else if (!nodeId.equals(entry.nodeId())) {
      var moved =
          new LedgerEntry(entry.id(), entry.scope(), entry.execution(), nodeId, entry.variables());
      entriesOf(entry.scope()).put(entry.id().number(), moved);
      store().rename(moved);
    }
  }

  private NavigableMap<Long, LedgerEntry> read(long scope) {
    NavigableMap<Long, LedgerEntry> entries = entriesOf(scope);
    if (tree.root().state().hasLedger && scopesRead.add(scope)) {
      store()
          .entries(tree.root().id().withNumber(scope))
          .forEach(entry -> entries.putIfAbsent(entry.id().number(), entry));
    }
    return entries;
  }

  /** Drops what was never compensated, when the root ends. */
  void close() {
    if (tree.root().state().hasLedger) {
      store().removeAll(tree.root().id().root());
    }
  }

  private NavigableMap<Long, LedgerEntry> entriesOf(long scope) {
    return byScope.computeIfAbsent(scope, number -> new TreeMap<>());
  }

  private LedgerStore store() {
    return tree.context().store().ledger();
  }
}
