package org.tokenway.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.SubProcess;

/** A process or sub-process, with its nodes and flows indexed. */
final class Scope {
  private final FlowContainer container;
  private final @Nullable Scope parent;
  private final Map<String, FlowNode> nodes = new HashMap<>();
  private final Map<String, List<SequenceFlow>> outgoing = new HashMap<>();
  private final Set<String> targets = new HashSet<>();

  private Scope(FlowContainer container, @Nullable Scope parent) {
    this.container = container;
    this.parent = parent;
    container.elements(FlowNode.class).forEach(node -> nodes.putIfAbsent(node.id(), node));
    for (SequenceFlow flow : container.elements(SequenceFlow.class)) {
      outgoing.computeIfAbsent(flow.sourceRef(), id -> new ArrayList<>()).add(flow);
      targets.add(flow.targetRef());
    }
  }

  /** Returns the scope of a process and those of its sub-processes at every depth. */
  static List<Scope> allOf(ProcessModel process) {
    List<Scope> scopes = new ArrayList<>(List.of(new Scope(process, null)));
    for (int i = 0; i < scopes.size(); i++) {
      Scope outer = scopes.get(i);
      for (FlowContainer inner : outer.container.elements(FlowContainer.class)) {
        scopes.add(new Scope(inner, outer));
      }
    }
    return scopes;
  }

  FlowContainer container() {
    return container;
  }

  @Nullable Scope parent() {
    return parent;
  }

  boolean is(SubProcess.Kind kind) {
    return container instanceof SubProcess subProcess && subProcess.kind() == kind;
  }

  boolean isWithin(SubProcess.Kind kind) {
    return is(kind) || (parent != null && parent.isWithin(kind));
  }

  @Nullable FlowNode node(String id) {
    return nodes.get(id);
  }

  List<SequenceFlow> outgoing(FlowNode node) {
    return outgoing.getOrDefault(node.id(), List.of());
  }

  boolean hasIncoming(FlowNode node) {
    return targets.contains(node.id());
  }
}
