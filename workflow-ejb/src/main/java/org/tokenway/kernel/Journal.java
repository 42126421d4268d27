package org.tokenway.kernel;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lineage of a scope's tokens: the steps that people have completed, the automatic work between
 * them, and the joins with the tokens that they took. Undoing all that descends from a step, and
 * giving those joins back their other tokens, leaves a state that the scope could have reached by
 * itself; so it can still finish, whatever the shape of its model.
 *
 * <p>It keeps the latest entries, and of older ones only the last run of each step that was alone
 * in the scope, since everything later descends from such a step.
 */
public final class Journal {
  private static final int WINDOW = 64;

  /**
   * One thing that happened.
   *
   * @param number rises with time; tokens name it as their cause
   * @param nodeId where it happened
   * @param inputs the token that came, or those that a join took
   * @param work what was done; nothing for a join
   * @param reach whether the scope can go back to it
   */
  public record Entry(long number, String nodeId, List<Token> inputs, Work work, Reach reach) {
    public boolean isStep() {
      return work.tasks() > 0;
    }

    public boolean isJoin() {
      return inputs.size() > 1;
    }
  }

  /** Whether going back to a step is safe. */
  public enum Reach {
    /** Yes, by the entries after it. */
    OPEN,
    /** Yes: no other token was in the scope. */
    ALONE,
    /** No: something has been decided since that going back would not undo. */
    SEALED
  }

  /** Oldest first. */
  public final List<Entry> entries = new ArrayList<>();

  void add(Entry entry) {
    entries.add(entry);
    int leaving = entries.size() - WINDOW - 1;
    if (leaving >= 0) {
      Entry old = entries.get(leaving);
      if (old.reach() == Reach.ALONE) {
        entries.subList(0, leaving).removeIf(older -> older.nodeId().equals(old.nodeId()));
      } else {
        entries.remove(leaving);
      }
    }
  }

  Optional<Entry> entry(long number) {
    return entries.stream().filter(entry -> entry.number() == number).findFirst();
  }

  /** Returns the entries that a token descends from, latest first. */
  List<Entry> ancestorsOf(Token token) {
    var causes = new HashSet<>(Set.of(token.cause()));
    var ancestors = new ArrayList<Entry>();
    for (int index = entries.size() - 1; index >= 0; index--) {
      Entry entry = entries.get(index);
      if (causes.contains(entry.number())
          || (entry.reach() == Reach.ALONE && entry.number() <= token.cause())) {
        ancestors.add(entry);
        entry.inputs().forEach(input -> causes.add(input.cause()));
      }
    }
    return ancestors;
  }

  /**
   * Returns the latest run of each step that lies behind a token at a node, latest first. In a
   * loop, what came only after the node's first run lies ahead, but for the step that sent it here.
   */
  List<Entry> stepsBefore(String nodeId, Token token) {
    List<Entry> steps = ancestorsOf(token).stream().filter(Entry::isStep).toList();
    Token firstVisit =
        steps.stream()
            .filter(step -> step.nodeId().equals(nodeId))
            .reduce((later, earlier) -> earlier)
            .map(step -> step.inputs().get(0))
            .orElse(token);
    Set<String> behind =
        Stream.concat(steps.stream().limit(1), ancestorsOf(firstVisit).stream())
            .map(Entry::nodeId)
            .filter(id -> !id.equals(nodeId))
            .collect(Collectors.toCollection(HashSet::new));
    return steps.stream().filter(step -> behind.remove(step.nodeId())).toList();
  }

  /** Returns the test of whether a cause is one of the given steps, or descends from one. */
  LongPredicate descentFrom(List<Entry> steps) {
    Set<Long> marked =
        steps.stream().map(Entry::number).collect(Collectors.toCollection(HashSet::new));
    long allFrom =
        steps.stream()
            .filter(step -> step.reach() == Reach.ALONE)
            .mapToLong(Entry::number)
            .min()
            .orElse(Long.MAX_VALUE);
    LongPredicate descends = cause -> cause >= allFrom || marked.contains(cause);
    for (Entry entry : entries) {
      if (entry.inputs().stream().mapToLong(Token::cause).anyMatch(descends)) {
        marked.add(entry.number());
      }
    }
    return descends;
  }

  /** Lets the scope go back to none of the steps so far, but for the given ones. */
  public void sealAllBut(List<Entry> kept) {
    entries.replaceAll(
        entry ->
            kept.contains(entry)
                ? entry
                : new Entry(
                    entry.number(), entry.nodeId(), entry.inputs(), entry.work(), Reach.SEALED));
  }
}
