package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.behavior.AdHocBehavior;
import org.tokenway.behavior.CancellationBehavior;
import org.tokenway.behavior.CompensationBehavior;
import org.tokenway.behavior.ComplexGatewayBehavior;
import org.tokenway.behavior.InclusiveJoin;
import org.tokenway.behavior.QuantityBehavior;
import org.tokenway.behavior.QuantityJoin;
import org.tokenway.behavior.ScopeBehavior;
import org.tokenway.behavior.SkippableBehavior;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.behavior.signing.UserTaskBehavior;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.Catcher.Position;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Join;
import org.tokenway.kernel.Node;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.StartEvent;

/** Compiles the elements directly inside one process or sub-process to nodes and edges. */
final class ScopeCompiler {
  private final Compilation compilation;
  private final Layout layout;
  private final Events events;
  private final Hookups hookups;

  ScopeCompiler(Compilation compilation, FlowContainer container) {
    this.compilation = compilation;
    this.layout = new Layout(compilation, container);
    this.events = new Events(compilation, layout);
    this.hookups = new Hookups(compilation);
    layout.nodes().forEach(this::compile);
  }

  /** Adds the node of the process itself, and returns the catchers that start instances. */
  List<Catcher> compileProcess(ProcessModel process) {
    compilation.add(
        new Node(
            process.id(),
            process.name(),
            process.elementName(),
            flow(),
            null,
            List.of(),
            List.of(),
            hookups.ofProcess(process),
            Async.NONE,
            eventSubProcesses(),
            null));
    layout
        .plainStart()
        .map(start -> start.form().key())
        .ifPresent(key -> compilation.formKeys.put(process.id(), key));
    List<Field> fields =
        layout
            .plainStart()
            .map(start -> new Forms(compilation, start).fields(start.form()))
            .orElse(List.of());
    for (FlowElement element : process.allElements()) {
      if (element instanceof StartEvent start
          && layout.plainStart().filter(start::equals).isEmpty()) {
        new Forms(compilation, start).ignore(start.form());
      }
    }
    compilation.add(
        new ResubmitBehavior(
                process.name(),
                compilation.formKeys.get(process.id()),
                () -> fields,
                requireNonNullElse(layout.initialNodes(), List.of()))
            .nodeOf(process.id()));
    return events.startingInstances();
  }

  private void compile(FlowNode element) {
    var catchers = new ArrayList<>(events.awaitedBy(element));
    String compensatedBy = layout.compensationHandlerOf(element).orElse(null);
    ActivityBehavior behavior;
    if (element instanceof SubProcess subProcess) {
      var inside = new ScopeCompiler(compilation, subProcess);
      behavior = inside.behaviorOf(subProcess);
      catchers.addAll(inside.eventSubProcesses());
      compensatedBy = compensatedBy == null ? inside.compensation() : compensatedBy;
    } else {
      behavior = new Behaviors(compilation, layout, events).of(element);
    }
    // History shows the tasks of a countersign, which has none of its own.
    String type =
        behavior instanceof UserTaskBehavior step && step.signers() != null
            ? null
            : element.elementName();
    String skip = element.node().skipExpression();
    if (skip != null) {
      behavior = new SkippableBehavior(behavior, compilation.skipCondition(element, skip));
    }
    Hooks hooks = hookups.of(element);
    if (element instanceof Activity activity && activity.activity().loop() != null) {
      // The body takes the activity's place among the flows, and runs the activity inside itself.
      compilation.add(
          new Node(
              element.id(),
              element.name(),
              type,
              behavior,
              null,
              List.of(),
              List.of(),
              hooks,
              hookups.asyncOfEachRun(activity),
              List.copyOf(catchers),
              compensatedBy));
      addInFlow(
          element,
          null,
          new Loops(compilation).bodyOf(activity),
          Hooks.NONE,
          List.of(),
          compensatedBy == null ? null : contentsCompensator());
    } else {
      addInFlow(element, type, behavior, hooks, catchers, compensatedBy);
    }
  }

  private void addInFlow(
      FlowNode element,
      @Nullable String type,
      ActivityBehavior own,
      Hooks hooks,
      List<Catcher> inner,
      @Nullable String compensatedBy) {
    var catchers = new ArrayList<>(inner);
    layout
        .boundaryEventsOf(element)
        .forEach(
            event ->
                catchers.addAll(
                    events.catchers(event, Position.BOUNDARY, event.id(), event.interrupting())));

    compilation.add(
        new Node(
            Layout.idInFlow(element),
            element.name(),
            type,
            element instanceof Activity activity ? leaving(activity, own) : own,
            joinOf(element, own),
            layout.incoming(element),
            layout.outgoing(element),
            hooks,
            hookups.async(element),
            List.copyOf(catchers),
            compensatedBy));
  }

  private ActivityBehavior leaving(Activity activity, ActivityBehavior own) {
    int tokens = activity.activity().completionQuantity();
    ActivityBehavior counted = tokens > 1 ? new QuantityBehavior(own, tokens) : own;
    return layout.container() instanceof SubProcess around
            && around.kind() == SubProcess.Kind.AD_HOC
        ? new AdHocBehavior.Member(counted)
        : counted;
  }

  private @Nullable Join joinOf(FlowNode element, ActivityBehavior behavior) {
    if (element instanceof Activity activity && activity.activity().startQuantity() > 1) {
      return new QuantityJoin(activity.activity().startQuantity());
    } else if (behavior instanceof Join join) {
      return join;
    }
    boolean inclusive =
        element instanceof Gateway gateway
            && (gateway.kind() == Gateway.Kind.INCLUSIVE || gateway.kind() == Gateway.Kind.COMPLEX);
    return inclusive ? new InclusiveJoin() : null;
  }

  private ScopeBehavior flow() {
    List<String> joins =
        layout.nodes().stream()
            .map(element -> requireNonNull(compilation.nodes.get(Layout.idInFlow(element))))
            .filter(
                node ->
                    node.join() instanceof ComplexGatewayBehavior
                        || (node.join() instanceof InclusiveJoin && node.incoming().size() > 1))
            .map(Node::id)
            .toList();
    return new ScopeBehavior(
        layout.initialNodes(), joins, layout.nodes().stream().map(Layout::idInFlow).toList());
  }

  private ActivityBehavior behaviorOf(SubProcess subProcess) {
    if (subProcess.kind() == SubProcess.Kind.TRANSACTION) {
      compilation.addHelper(
          subProcess.id(),
          CancellationBehavior.PURPOSE,
          new CancellationBehavior(),
          List.of(),
          Async.NONE);
    }
    if (subProcess.kind() != SubProcess.Kind.AD_HOC) {
      return flow();
    }
    SubProcess.AdHoc adHoc = subProcess.adHoc();
    String completion = requireNonNullElse(adHoc.completionCondition(), "false");
    return new AdHocBehavior(
        flow(),
        adHoc.sequential(),
        compilation.watchedCondition(subProcess, completion),
        adHoc.cancelRemainingInstances());
  }

  private List<Catcher> eventSubProcesses() {
    return layout.eventSubProcesses().stream()
        .flatMap(
            handler ->
                handler.elements(StartEvent.class).stream()
                    .flatMap(
                        start ->
                            events
                                .catchers(
                                    start,
                                    Position.INSIDE,
                                    Layout.idInFlow(handler),
                                    start.interrupting())
                                .stream()))
        .toList();
  }

  /**
   * Returns the node that compensates a completed run of this scope, if there is anything to undo.
   */
  private @Nullable String compensation() {
    for (SubProcess handler : layout.eventSubProcesses()) {
      if (handler.elements(StartEvent.class).stream()
          .anyMatch(start -> layout.has(start, EventDefinition.Compensate.class))) {
        return Layout.idInFlow(handler);
      }
    }
    boolean hasCompensable =
        layout.nodes().stream()
            .anyMatch(
                element ->
                    requireNonNull(compilation.nodes.get(element.id())).compensatedBy() != null);
    return hasCompensable ? contentsCompensator() : null;
  }

  private String contentsCompensator() {
    return compilation.addHelper(
        "", "compensation", CompensationBehavior.ofContents(), List.of(), Async.NONE);
  }
}
