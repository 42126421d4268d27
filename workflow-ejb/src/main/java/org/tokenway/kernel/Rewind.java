package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.kernel.Journal.Entry;

/**
 * A way back: to one completed step of a scope or, behind a join, to one on each branch. Making one
 * changes nothing.
 *
 * @param scope where the steps were done
 * @param steps the steps to do again
 */
public record Rewind(Execution scope, List<Entry> steps) {
  /** What a step that is done again remembers: who had it, or nothing if several did. */
  public static final String REOPENED = "reopened";

  /** Tells whether the step that an execution is, or is a part of, is being done again. */
  public static boolean isReopened(Execution execution) {
    Execution around = execution.enclosing();
    return execution.state().memory.get(REOPENED) != null
        || (around != null && !around.node().behavior().keepsJournal() && isReopened(around));
  }

  /** Returns the ways back from an execution that are safe, nearest first, one for each node. */
  public static List<Rewind> allFrom(Execution execution) {
    var ways = new ArrayList<Rewind>();
    for (Execution current = execution;
        current.parentOrCaller() != null;
        current = current.parent()) {
      Execution around = current.parent();
      around.contents().journal.stepsBefore(current.node().id(), current.state().token).stream()
          .map(step -> new Rewind(around, List.of(step)))
          .filter(Rewind::isSafe)
          .forEach(ways::add);
    }
    return ways;
  }

  /** Returns the way back to the steps that came directly before an execution, safe or not. */
  public static Optional<Rewind> toPrevious(Execution execution) {
    for (Execution current = execution;
        current.parentOrCaller() != null;
        current = current.parent()) {
      Journal journal = current.parent().contents().journal;
      List<Entry> earlier =
          journal.ancestorsOf(current.state().token).stream().filter(Entry::isStep).toList();
      Set<Entry> further =
          earlier.stream()
              .flatMap(step -> journal.ancestorsOf(step.inputs().get(0)).stream())
              .collect(Collectors.toSet());
      if (!earlier.isEmpty()) {
        return Optional.of(
            new Rewind(
                current.parent(),
                earlier.stream()
                    .filter(step -> !further.contains(step))
                    .sorted(Comparator.comparingLong(Entry::number))
                    .toList()));
      }
    }
    return Optional.empty();
  }

  /** Returns the way back to the step that consisted of one task, if its scope still runs. */
  public static Optional<Rewind> toTask(Execution root, ExecutionId task) {
    // Most steps are the root's own, and finding those loads nothing.
    return Stream.<Supplier<List<Execution>>>of(() -> List.of(root), root::subtree)
        .flatMap(scopes -> scopes.get().stream())
        .flatMap(
            scope ->
                scope.contents().journal.entries.stream()
                    .filter(entry -> entry.isStep() && entry.work().task() == task.number())
                    .map(entry -> new Rewind(scope, List.of(entry))))
        .findFirst();
  }

  public boolean isSafe() {
    return steps.stream().noneMatch(step -> step.reach() == Journal.Reach.SEALED);
  }

  /** Returns what has happened after the steps, and would be undone with them. */
  public List<Entry> undone() {
    LongPredicate descends = descent();
    return scope.contents().journal.entries.stream()
        .filter(entry -> descends.test(entry.number()) && !steps.contains(entry))
        .toList();
  }

  /** Returns the executions in the scope that would be cancelled. */
  public List<Execution> cancelled() {
    LongPredicate descends = descent();
    return scope.children().stream()
        .filter(child -> descends.test(child.state().token.cause()))
        .toList();
  }

  /** Returns the tokens that joins have taken from other branches since, and would get back. */
  public List<Token> restored() {
    LongPredicate descends = descent();
    return undone().stream()
        .filter(Entry::isJoin)
        .flatMap(join -> join.inputs().stream())
        .filter(token -> !descends.test(token.cause()))
        .toList();
  }

  /** Returns all the tokens that would then wait in front of joins. */
  public Stream<Token> waitingAfterwards() {
    LongPredicate descends = descent();
    return Stream.concat(
        scope.contents().waiting().filter(token -> !descends.test(token.cause())),
        restored().stream());
  }

  private LongPredicate descent() {
    return scope.contents().journal.descentFrom(steps);
  }

  /** Returns the step that goes back. */
  public Step step(String reason) {
    return any -> {
      LongPredicate descends = descent();
      List<Execution> cancelled = cancelled();
      List<Token> restored = restored();
      long step =
          1
              + Math.max(
                  cancelled.stream().mapToLong(child -> child.state().token.step()).max().orElse(0),
                  steps.stream()
                      .mapToLong(entry -> entry.inputs().get(0).step() + 1)
                      .max()
                      .orElse(0));

      Contents contents = scope.contents();
      contents.retract(token -> descends.test(token.cause()));
      restored.forEach(contents::arrive);
      contents.journal.entries.removeIf(entry -> descends.test(entry.number()));

      var reopened = new ArrayList<Execution>();
      for (Entry entry : steps) {
        Execution again = scope.tree().addChild(scope, Role.ELEMENT, entry.nodeId());
        again.state().token = entry.inputs().get(0).atStep(step);
        again.remember(REOPENED, requireNonNullElse(entry.work().actor(), ""));
        reopened.add(again);
      }
      scope.context().agenda().planEach(AtomicOperation.ACTIVITY_START, reopened);
      cancelled.forEach(child -> child.cancel(reason));
    };
  }
}
