package org.tokenway.fpdl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.Net.Synchronizer;
import org.tokenway.model.net.Net.Transition;

/** Checks the shape of a net: activities and synchronizers alternate, and only loops lead back. */
final class NetCheck {
  private final Net net;
  private final Findings findings;
  private final Map<String, Label> nodes = new LinkedHashMap<>();
  private final Set<String> activities = new HashSet<>();
  private final Map<String, List<Transition>> leaving = new HashMap<>();
  private final Map<String, Integer> entering = new HashMap<>();

  NetCheck(Net net, Findings findings) {
    this.net = net;
    this.findings = findings;
  }

  void check() {
    net.synchronizers().forEach(node -> declare(node.label(), nodes));
    net.activities().forEach(activity -> declare(activity.label(), nodes));
    for (Net.Activity activity : net.activities()) {
      activities.add(activity.label().id());
      var tasks = new HashMap<String, Label>();
      activity.tasks().forEach(task -> declare(task.label(), tasks));
    }
    require(Synchronizer.Kind.START, "start node");
    require(Synchronizer.Kind.END, "end node");
    net.transitions().forEach(this::connect);
    net.synchronizers()
        .forEach(
            node ->
                checkEdges(
                    node.label(),
                    node.kind() != Synchronizer.Kind.START,
                    node.kind() != Synchronizer.Kind.END,
                    Integer.MAX_VALUE));
    net.activities().forEach(activity -> checkEdges(activity.label(), true, true, 1));
    checkForCycles();
  }

  private void declare(Label element, Map<String, Label> declared) {
    if (declared.putIfAbsent(element.id(), element) != null) {
      findings.add(
          "duplicate-id", element, "Another element has the same name.", "Give each its own.");
    }
  }

  private void require(Synchronizer.Kind kind, String name) {
    if (net.synchronizers().stream().noneMatch(node -> node.kind() == kind)) {
      findings.add(
          "missing-element",
          net.label(),
          "Process '" + net.id() + "' has no " + name + ".",
          "Add one, and connect it.");
    }
  }

  private void connect(Transition edge) {
    List<String> unknown =
        Stream.of(edge.from(), edge.to()).filter(end -> !nodes.containsKey(end)).toList();
    long activityEnds = Stream.of(edge.from(), edge.to()).filter(activities::contains).count();
    if (!unknown.isEmpty()) {
      findings.add(
          "dangling-reference",
          edge.label(),
          "There is no node " + unknown + ".",
          "Name a node by the name of the process, a dot and its own name.");
    } else if (edge.isLoop() && activityEnds > 0) {
      findings.add(
          "invalid-flow",
          edge.label(),
          "The loop begins or ends at an activity.",
          "Lead it from one synchronizer to another.");
    } else if (edge.isLoop() && "DEFAULT".equalsIgnoreCase(edge.condition())) {
      findings.add(
          "invalid-flow",
          edge.label(),
          "A loop cannot have the condition DEFAULT.",
          "Say when it is taken.");
    } else if (!edge.isLoop() && activityEnds != 1) {
      findings.add(
          "invalid-flow",
          edge.label(),
          "Activities and synchronizers must alternate.",
          "Put "
              + (activityEnds == 0 ? "an empty activity" : "a synchronizer")
              + " between its two ends.");
    }
    if (!edge.isLoop()) {
      leaving.computeIfAbsent(edge.from(), none -> new ArrayList<>()).add(edge);
      entering.merge(edge.to(), 1, Integer::sum);
    }
  }

  private void checkEdges(Label node, boolean entered, boolean left, int most) {
    List<Transition> out = leaving.getOrDefault(node.id(), List.of());
    checkCount(node, "enter", entering.getOrDefault(node.id(), 0), entered ? most : 0);
    checkCount(node, "leave", out.size(), left ? most : 0);
    if (out.stream().filter(Transition::isDefault).count() > 1) {
      findings.add(
          "invalid-flow",
          node,
          "Several transitions that leave it have the condition DEFAULT.",
          "Keep one.");
    }
  }

  private void checkCount(Label node, String verb, int count, int most) {
    if (count > most || (count == 0 && most > 0)) {
      findings.add(
          "invalid-flow",
          node,
          count + " transitions " + verb + " it.",
          "Let "
              + (most == 0 ? "none" : most == 1 ? "exactly one" : "at least one")
              + " "
              + verb
              + " it.");
    }
  }

  /**
   * Takes away the nodes that nothing leads to any more. What is left lies on or behind a cycle.
   */
  private void checkForCycles() {
    var waiting = new HashMap<>(entering);
    var free =
        new ArrayDeque<>(
            Stream.concat(nodes.keySet().stream(), leaving.keySet().stream())
                .distinct()
                .filter(id -> !waiting.containsKey(id))
                .toList());
    while (!free.isEmpty()) {
      for (Transition edge : leaving.getOrDefault(free.remove(), List.of())) {
        if (waiting.compute(edge.to(), (id, count) -> count == 1 ? null : count - 1) == null) {
          free.add(edge.to());
        }
      }
    }
    nodes.values().stream()
        .filter(node -> waiting.containsKey(node.id()))
        .findFirst()
        .ifPresent(
            node ->
                findings.add(
                    "invalid-flow",
                    node,
                    "Transitions form a cycle at or before it.",
                    "Lead back with a Loop between two synchronizers."));
  }
}
