package org.tokenway.migration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.behavior.CompensationBehavior;
import org.tokenway.behavior.ComplexGatewayBehavior;
import org.tokenway.behavior.EventGatewayBehavior;
import org.tokenway.behavior.ScopeBehavior;
import org.tokenway.behavior.net.NetBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Ledger;
import org.tokenway.kernel.LedgerEntry;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Role;

/**
 * Carries over what behaviours remember by the ids of nodes and edges, and what is left to
 * compensate.
 */
record Memories(Counterparts counterparts) {
  /** Returns the edges whose tokens have fired a complex gateway that has yet to be reset. */
  static Stream<String> takenByComplexGateways(Execution scope) {
    return keys(scope, ComplexGatewayBehavior.FIRED).flatMap(key -> edgesUnder(scope, key));
  }

  private static Stream<String> keys(Execution execution, String prefix) {
    return execution.state().memory.all().keySet().stream().filter(key -> key.startsWith(prefix));
  }

  private static Stream<String> edgesUnder(Execution scope, String key) {
    return ((List<?>) scope.recall(key, Object.class).orElseThrow())
        .stream().map(String.class::cast);
  }

  void prepare(Execution execution, Node target, List<Runnable> changes) {
    var forgotten = new ArrayList<String>();
    var kept = new LinkedHashMap<String, @Nullable Object>();
    execution
        .recall(Relocation.DESTINATION, String.class)
        .ifPresent(node -> kept.put(Relocation.DESTINATION, counterparts.required(node).id()));
    execution
        .recall(EventGatewayBehavior.WINNER, String.class)
        .ifPresent(event -> kept.put(EventGatewayBehavior.WINNER, winner(event, target)));
    kept.put(Execution.START_EVENT, startEvent(execution));
    keys(execution, ComplexGatewayBehavior.FIRED)
        .forEach(
            key -> {
              forgotten.add(key);
              kept.put(
                  ComplexGatewayBehavior.FIRED
                      + counterparts
                          .required(key.substring(ComplexGatewayBehavior.FIRED.length()))
                          .id(),
                  edgesUnder(execution, key).map(edge -> counterparts.port(edge).id()).toList());
            });
    keys(execution, NetBehavior.DONE)
        .forEach(
            key -> {
              forgotten.add(key);
              counterparts
                  .node(key.substring(NetBehavior.DONE.length()))
                  .ifPresent(
                      task ->
                          kept.put(
                              NetBehavior.DONE + task.id(),
                              execution.recall(key, Object.class).orElse(null)));
            });
    changes.add(
        () -> {
          forgotten.forEach(key -> execution.remember(key, null));
          kept.forEach(execution::remember);
        });
    if (execution.root().state().hasLedger) {
      execution
          .recall(CompensationBehavior.COMPENSATES, Long.class)
          .ifPresent(undone -> prepareLedger(execution.ledger(), undone, changes));
      if (!execution.node().behavior().members().isEmpty()) {
        prepareLedger(execution.ledger(), execution.id().number(), changes);
      }
    }
  }

  private String winner(String event, Node gateway) {
    String winner = counterparts.required(event).id();
    if (gateway.outgoing().stream().noneMatch(edge -> edge.target().equals(winner))) {
      throw new Refusal(
          Counterparts.named(event)
              + " has happened, but does not follow "
              + Counterparts.named(gateway.id())
              + " in the target");
    }
    return winner;
  }

  /**
   * A scope needs its start event until it has begun, and an instance whenever it may have to start
   * over.
   */
  private @Nullable String startEvent(Execution scope) {
    Optional<String> event = scope.recall(Execution.START_EVENT, String.class);
    if (scope.state().phase == Phase.ARRIVING
        || (scope.state().role == Role.INSTANCE && !hasPlainStart())) {
      if (event.isEmpty() && scope.state().role == Role.INSTANCE) {
        throw new Refusal(
            "the target has no plain start event, at which the request could start over");
      }
      return event.map(counterparts::required).map(Node::id).orElse(null);
    }
    return event.flatMap(counterparts::node).map(Node::id).orElse(null);
  }

  private boolean hasPlainStart() {
    ProcessGraph target = counterparts.target.graph;
    return !(target.node(target.key()).behavior() instanceof ScopeBehavior process)
        || process.initial() != null;
  }

  /**
   * An activity that the target no longer compensates is dropped. One that it lacks may only have
   * been renamed.
   */
  private void prepareLedger(Ledger ledger, long scope, List<Runnable> changes) {
    for (LedgerEntry entry : ledger.entries(scope)) {
      boolean hasContents =
          !counterparts.source.graph.node(entry.nodeId()).behavior().members().isEmpty();
      Node target =
          counterparts
              .node(entry.nodeId())
              .filter(
                  node ->
                      node.compensatedBy() == null
                          || node.behavior().members().isEmpty() != hasContents)
              .orElseThrow(
                  () ->
                      new Refusal(
                          Counterparts.named(entry.nodeId())
                              + " may have to be compensated, but the target has no such activity there. Map it to one"));
      changes.add(
          () -> ledger.reassign(entry, target.compensatedBy() == null ? null : target.id()));
      if (hasContents && target.compensatedBy() != null) {
        prepareLedger(ledger, entry.execution(), changes);
      }
    }
  }
}
