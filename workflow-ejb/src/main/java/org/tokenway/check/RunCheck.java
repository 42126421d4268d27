package org.tokenway.check;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.check.TokenGame.Result;
import org.tokenway.check.TokenGame.Stuck;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Gateway;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.EventDefinition.Failure;
import org.tokenway.model.event.StartEvent;

/**
 * Checks where the tokens of a process can get to. A deadlock is an error if no run of the process
 * can finish, or none gets past the join; otherwise it is a warning.
 */
final class RunCheck {
  /** Work that the games of a file share, beside what each gets for the elements of its scope. */
  private static final long RESERVE = 2_000_000;

  private static final long WORK_PER_ELEMENT = 40;

  private final BpmnModel model;
  private final Problems problems;
  private final Throwing throwing;

  /** A process that the file calls may leave its errors to the caller. */
  private final Set<String> calledKeys;

  private final IdentityHashMap<FlowContainer, Result> results = new IdentityHashMap<>();
  private long reserve = RESERVE;

  RunCheck(BpmnModel model, Problems problems) {
    this.model = model;
    this.problems = problems;
    throwing = new Throwing(model);
    calledKeys =
        model.processes().stream()
            .flatMap(process -> process.allElements().stream())
            .filter(CallActivity.class::isInstance)
            .map(call -> ((CallActivity) call).target().key())
            .collect(Collectors.toSet());
  }

  /** Checks the scopes of a process, which are given from the outside in. */
  void check(List<Scope> scopes) {
    for (int i = scopes.size() - 1; i >= 0; i--) {
      Paths paths = new Paths(model, scopes.get(i));
      throwing.add(paths);
      warnOfUnreachable(paths);
      // A broken flow or a doubled id would show as a deadlock that the author did not draw.
      results.put(paths.scope().container(), paths.isWhole() ? play(paths) : Result.FINISHES);
    }
    FlowContainer process = scopes.get(0).container();
    Set<FlowNode> fatal = Collections.newSetFromMap(new IdentityHashMap<>());
    collectFatal(process, fatal);
    collectDead(process, fatal);
    for (Scope scope : scopes) {
      Result result = resultOf(scope.container());
      Stream.concat(result.first().stream(), result.later().stream())
          .filter(stuck -> !neverCompletes(stuck.node()))
          .forEach(stuck -> report(stuck, fatal.contains(stuck.node())));
    }
    if (!calledKeys.contains(process.id())) {
      throwing.leaving(process).forEach(this::warnOfUncaught);
    }
  }

  private Result play(Paths paths) {
    if (paths.scope().is(SubProcess.Kind.AD_HOC)) {
      return Result.FINISHES;
    }
    FlowContainer container = paths.scope().container();
    long own = Math.min(RESERVE, WORK_PER_ELEMENT * container.elements().size());
    var game = new TokenGame(paths, this::neverCompletes, throwing, own + reserve);
    Result result = game.play();
    reserve = Math.min(reserve, game.allowanceLeft());
    boolean interruptible =
        container.elements(SubProcess.class).stream()
            .filter(Paths::isEventSubProcess)
            .anyMatch(handler -> throwing.mayEndItsScope(handler) || interrupts(handler));
    return new Result(
        result.mayFinish() || interruptible,
        interruptible ? List.of() : result.dead(),
        result.first(),
        result.later());
  }

  private boolean interrupts(SubProcess handler) {
    return handler.elements(StartEvent.class).stream().anyMatch(StartEvent::interrupting);
  }

  /** A loop may run no round, and a skipped sub-process is not entered. */
  private boolean neverCompletes(FlowNode node) {
    return node instanceof SubProcess inner
        && !resultOf(inner).mayFinish()
        && inner.activity().loop() == null
        && inner.node().skipExpression() == null;
  }

  private Result resultOf(FlowContainer container) {
    return requireNonNull(results.get(container));
  }

  private void collectFatal(FlowContainer container, Set<FlowNode> fatal) {
    Result result = resultOf(container);
    for (Stuck stuck : result.mayFinish() ? List.<Stuck>of() : result.first()) {
      fatal.add(stuck.node());
      if (stuck.node() instanceof SubProcess inner) {
        collectFatal(inner, fatal);
      }
    }
  }

  /** Looks into the sub-processes that nothing around them can end. */
  private void collectDead(FlowContainer container, Set<FlowNode> fatal) {
    fatal.addAll(resultOf(container).dead());
    List<FlowNode> nodes = container.elements(FlowNode.class);
    if (nodes.stream()
        .noneMatch(
            node ->
                throwing.mayEndItsScope(node)
                    || (node instanceof SubProcess handler && Paths.isEventSubProcess(handler)))) {
      Set<String> guarded =
          container.elements(BoundaryEvent.class).stream()
              .map(BoundaryEvent::attachedToRef)
              .collect(Collectors.toSet());
      container.elements(SubProcess.class).stream()
          .filter(
              inner ->
                  !guarded.contains(inner.id())
                      && inner.activity().loop() == null
                      && !(container instanceof SubProcess outer
                          && outer.kind() == SubProcess.Kind.AD_HOC))
          .forEach(inner -> collectDead(inner, fatal));
    }
  }

  private void report(Stuck stuck, boolean fatal) {
    FlowNode node = stuck.node();
    SequenceFlow lacking = stuck.lacking();
    String cause =
        lacking == null
            ? "for more tokens than come"
            : "for a token from '%s' that does not come".formatted(lacking.sourceRef());
    String remedy =
        node instanceof Gateway
            ? "Merge paths that exclude each other with an exclusive gateway, and optional ones with an inclusive gateway."
            : "Lower its startQuantity, or lead more paths to it.";
    if (fatal) {
      problems.add(
          "deadlock",
          node,
          "No instance can finish that gets here: this <%s> waits for ever, %s."
              .formatted(node.elementName(), cause),
          remedy);
    } else {
      problems.warn(
          "possible-deadlock",
          node,
          "In some runs this <%s> waits for ever, %s.".formatted(node.elementName(), cause),
          remedy);
    }
  }

  private void warnOfUnreachable(Paths paths) {
    Set<String> reachable =
        paths.reachable().stream().map(FlowNode::id).collect(Collectors.toSet());
    for (FlowNode node : paths.scope().container().elements(FlowNode.class)) {
      if (paths.isWhole() && Paths.isInFlow(node) && !reachable.contains(node.id())) {
        problems.warn(
            "unreachable",
            node,
            "No path leads from a start to this <%s>, so it never runs."
                .formatted(node.elementName()),
            "Connect it, or remove it.");
      }
    }
  }

  private void warnOfUncaught(Throwing.Thrown thrown) {
    String code = thrown.kind().code();
    if (thrown.definition() instanceof Failure && code != null && !code.contains("{")) {
      problems.warn(
          "uncaught-error",
          thrown.event(),
          "Nothing in this process catches the error '%s'. Unless a calling process does, the step that gets here fails and is rolled back."
              .formatted(code),
          "Catch it with a boundary event or an event sub-process, or use a terminate end event.");
    }
  }
}
