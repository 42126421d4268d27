package org.tokenway.behavior.net;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;
import org.tokenway.behavior.Lines;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Mapping;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.Net.Synchronizer;
import org.tokenway.model.net.Net.Transition;
import org.tokenway.model.net.NetTask;

/** The compiling of one net: its edges, synchronizers and activities. */
final class NetCompilation {
  /** What the names of the extended attributes that are settings begin with. */
  static final String OWN = "TOKENWAY.";

  final NetCompiler compiler;
  final Net net;
  final Plugins plugins;
  final Map<String, Node> nodes = new HashMap<>();
  final Map<String, String> formKeys = new HashMap<>();

  private final String resourceName;
  private final Consumer<ModelProblem> problems;
  private final NodeEvents events;
  private final Map<String, Edge> edges = new LinkedHashMap<>();
  private final Map<String, Boolean> existing = new HashMap<>();
  private final Map<String, Long> entering;
  private final Map<String, Long> leaving;

  NetCompilation(
      NetCompiler compiler, Net net, String resourceName, Consumer<ModelProblem> problems) {
    this.compiler = compiler;
    this.net = net;
    this.resourceName = resourceName;
    this.problems = problems;
    this.plugins = new Plugins(compiler.aliases(), compiler.beans());
    this.events = new NodeEvents(compiler.nodeListeners());
    this.entering = count(Transition::to);
    this.leaving = count(Transition::from);
  }

  private Map<String, Long> count(Function<Transition, String> end) {
    return net.transitions().stream()
        .filter(edge -> !edge.isLoop())
        .collect(Collectors.groupingBy(end, Collectors.counting()));
  }

  ProcessGraph graph(String definitionId) {
    var forms = new NetForms(this);
    net.transitions().forEach(this::addEdge);
    Map<String, List<Edge>> incoming =
        edges.values().stream().collect(Collectors.groupingBy(Edge::target));
    Map<String, List<Edge>> outgoing =
        edges.values().stream().collect(Collectors.groupingBy(Edge::source));
    for (Synchronizer synchronizer : net.synchronizers()) {
      List<Edge> in = incoming.getOrDefault(synchronizer.label().id(), List.of());
      List<Edge> loops = in.stream().filter(Edge::isLoop).toList();
      var behavior =
          new SynchronizerBehavior(
              volume(synchronizer.label().id()), in.size() - loops.size(), loops, events);
      String type =
          switch (synchronizer.kind()) {
            case START -> "startNode";
            case INNER -> "synchronizer";
            case END -> "endNode";
          };
      add(synchronizer.label(), type, behavior, behavior, incoming, outgoing);
    }
    for (Net.Activity activity : net.activities()) {
      List<String> tasks =
          activity.tasks().stream()
              .map(
                  task ->
                      new NetTasks(this, task, forms.at(forms.nameOf(activity)))
                          .compile(nodeIdOf(task, activity)))
              .toList();
      checkSettings(activity.label(), Set.of());
      add(
          activity.label(),
          "activity",
          new NetActivityBehavior(tasks, activity.completion() == Net.Strategy.ANY, events),
          null,
          incoming,
          outgoing);
    }
    addProcess(forms);
    var graph =
        new ProcessGraph(
            definitionId,
            net.id(),
            Map.copyOf(nodes),
            Map.copyOf(edges),
            List.of(),
            NetCompiler.startersOf(net),
            Map.copyOf(formKeys));
    checkLoops(graph);
    return graph;
  }

  private void add(
      Label label,
      String type,
      ActivityBehavior behavior,
      @Nullable Join join,
      Map<String, List<Edge>> incoming,
      Map<String, List<Edge>> outgoing) {
    nodes.put(
        label.id(),
        new Node(
            label.id(),
            label.title(),
            type,
            behavior,
            join,
            List.copyOf(incoming.getOrDefault(label.id(), List.of())),
            List.copyOf(outgoing.getOrDefault(label.id(), List.of())),
            Hooks.NONE,
            Async.NONE,
            List.of(),
            null));
  }

  /** A task that several activities share has a node in each. */
  private String nodeIdOf(NetTask task, Net.Activity activity) {
    String id = task.label().id();
    return nodes.containsKey(id) || leaving.containsKey(id)
        ? Node.helperId(id, activity.label().id())
        : id;
  }

  private void addProcess(NetForms forms) {
    checkSettings(net.label(), Set.of("starterUsers", "starterGroups", "excludeRequester"));
    String start = net.id() + ".START_NODE";
    var types = new HashMap<String, Net.DataType>();
    net.fields().forEach(field -> types.put(field.name(), field.type()));
    net.listeners().forEach(name -> expectPlugin(name, net.label()));
    List<Mapping> fields =
        net.fields().stream()
            .map(field -> new Mapping(field.name(), instance -> field.initialValue(), true))
            .toList();
    List<ExecutionListener> listeners = plugins.executionListeners(net.listeners());
    nodes.put(
        net.id(),
        new Node(
            net.id(),
            net.label().displayName(),
            "process",
            new NetBehavior(start, Map.copyOf(types)),
            null,
            List.of(),
            List.of(),
            new Hooks(fields, listeners, Map.of(), List.of(), listeners),
            Async.NONE,
            List.of(),
            null));
    Node resubmit =
        new ResubmitBehavior(
                net.label().displayName(), null, forms.at(NetForms.START), List.of(start))
            .nodeOf(net.id());
    nodes.put(resubmit.id(), resubmit);
  }

  /** The number of transitions in, times that of those out. For an activity it is 1. */
  private int volume(String nodeId) {
    return (int) (entering.getOrDefault(nodeId, 1L) * leaving.getOrDefault(nodeId, 1L));
  }

  private void addEdge(Transition transition) {
    String id = transition.label().id();
    long weight =
        transition.isLoop()
            ? volume(transition.to())
            : leaving.getOrDefault(transition.to(), 1L)
                * entering.getOrDefault(transition.from(), 1L);
    edges.put(
        id,
        new Edge(
            id,
            transition.from(),
            transition.to(),
            condition(transition),
            transition.isDefault(),
            events.ofEdge(id),
            (int) weight,
            transition.isLoop()));
  }

  private @Nullable Predicate<VariableScope> condition(Transition transition) {
    String text = transition.condition();
    if (text == null || transition.isDefault()) {
      return transition.isLoop() ? scope -> false : null;
    }
    try {
      Expression expression =
          compiler.expressions().parse(text.matches("(?s)[$#]\\{.*}") ? text : "${" + text + "}");
      return scope -> {
        Object value = expression.getValue(((Execution) scope).withUnknownNamesAsNull());
        if (value != null && !(value instanceof Boolean)) {
          throw new ProcessEngineException(
              "The condition %s of '%s' gives a %s, not true or false"
                  .formatted(text, transition.label().id(), value.getClass().getSimpleName()));
        }
        return Boolean.TRUE.equals(value);
      };
    } catch (InvalidArgumentException malformed) {
      refuse(
          "bad-expression",
          transition.label(),
          String.valueOf(malformed.getMessage()),
          "Write the condition in EL, without ${ and }.");
      return scope -> false;
    }
  }

  /** A loop to another line would leave joins with tokens too many or too few. */
  private void checkLoops(ProcessGraph graph) {
    var lines = new Lines(graph);
    var known = new HashMap<String, Set<String>>();
    for (Transition loop : net.transitions().stream().filter(Transition::isLoop).toList()) {
      if (!known.containsKey(loop.from())) {
        Set<String> line = lines.through(graph.node(loop.from()));
        line.forEach(id -> known.put(id, line));
      }
      if (!requireNonNull(known.get(loop.from())).contains(loop.to())) {
        refuse(
            "invalid-flow",
            loop.label(),
            "The loop leads into or out of a branch.",
            "Lead it to a synchronizer on the same line as the one that it leaves.");
      }
    }
  }

  /** A misspelt setting, or one in the wrong place, would silently leave a step unguarded. */
  void checkSettings(Label element, Set<String> known) {
    for (String name : new TreeSet<>(element.attributes().keySet())) {
      if (name.toUpperCase(Locale.ROOT).startsWith(OWN)
          && known.stream().noneMatch(setting -> name.equals(OWN + setting))) {
        refuse(
            "unsupported-attribute",
            element,
            "There is no setting " + name + " here.",
            known.isEmpty()
                ? "Move it to a FORM task or to the process."
                : "Write " + OWN + " and one of " + new TreeSet<>(known) + ".");
      }
    }
  }

  boolean flag(Label element, @Nullable String text) {
    if (text != null && !text.matches("(?i)true|false")) {
      refuse(
          "bad-value",
          element,
          "'" + text + "' is neither true nor false.",
          "Write one of the two.");
    }
    return Boolean.parseBoolean(text);
  }

  void expectPlugin(@Nullable String name, Label owner) {
    plugins
        .resolve(name)
        .filter(resolved -> !existing.computeIfAbsent(resolved, plugins::exists))
        .ifPresent(
            missing ->
                warn(
                    "missing-bean",
                    owner,
                    "'"
                        + missing
                        + "' is neither a bean nor a class of the application, and will fail when it is needed.",
                    "Add it, or give it an alias with addAlias or <alias>."));
  }

  void warn(String code, Label element, String message, String remedy) {
    problems.accept(
        new ModelProblem(code, resourceName, element.line(), element.id(), message, remedy)
            .asWarning());
  }

  void refuse(String code, Label element, String message, String remedy) {
    problems.accept(
        new ModelProblem(code, resourceName, element.line(), element.id(), message, remedy));
  }
}
