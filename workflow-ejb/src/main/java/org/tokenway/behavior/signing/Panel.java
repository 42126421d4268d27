package org.tokenway.behavior.signing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.SignerPosition;
import org.tokenway.behavior.ForwardingBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * The signers of one running step. Each seat has one vote. A seat is a queue of people, of whom the
 * first has an open task, its turn; the seat approves when all of them have. Signing before or
 * after somebody lengthens that seat's queue; signing beside adds a seat.
 *
 * @param step the execution of the step, whose memory holds the counts
 * @param behavior its behaviour
 */
public record Panel(Execution step, UserTaskBehavior behavior) {
  /** In a turn's memory: its own signer, then those who follow in its seat. */
  static final String QUEUE = "queue";

  /** In a turn's memory: somebody before it in its seat has signed. */
  private static final String BACKED = "backed";

  static final String REMOVED = "Removed as a signer";

  private static final String SEATS = "seats";
  private static final String APPROVALS = "approvals";
  private static final String REJECTIONS = "rejections";
  private static final String WAITING = "waiting";
  private static final String SIGNED = "signed";
  private static final String VERDICT = "verdict";
  private static final String HIDES_VOTE = "hidesVote";

  /** Returns the panel of the step that a task belongs to. */
  public static Panel of(Execution turn) {
    return find(turn)
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    "The task at " + turn.place() + " takes no other signers"));
  }

  /** Does the same, but gives nothing for a task that is no step of the model. */
  public static Optional<Panel> find(Execution turn) {
    Execution step = turn.node().behavior() instanceof SignerBehavior ? turn.parent() : turn;
    return ForwardingBehavior.find(step, UserTaskBehavior.class)
        .map(behavior -> new Panel(step, behavior));
  }

  /** Tells whether the step has, or has had, anything but a task of its own. */
  boolean isFormed() {
    return step.recall(SEATS, Integer.class).isPresent();
  }

  public int seats() {
    return step.recall(SEATS, Integer.class).orElse(1);
  }

  public int approvals() {
    return step.recall(APPROVALS, Integer.class).orElse(0);
  }

  public int rejections() {
    return step.recall(REJECTIONS, Integer.class).orElse(0);
  }

  public int required() {
    return required(seats());
  }

  private int required(int seats) {
    return behavior.rule() == null ? seats : behavior.rule().required(seats);
  }

  /** Returns the executions that have an open task. */
  public List<Execution> turns() {
    return Stream.concat(Stream.of(step), step.children().stream())
        .filter(turn -> turn.task().isPresent())
        .toList();
  }

  /** Returns a turn's own signer, as far as one is known, and those who follow in its seat. */
  public static List<Signer> queueOf(Execution turn) {
    var queue = new ArrayList<>(Signer.recall(turn, QUEUE));
    Signer original = queue.isEmpty() ? new Signer("", null, true) : queue.remove(0);
    String holder = requireNonNull(turn.state().task).holder();
    queue.add(0, holder == null ? original : new Signer(holder, original.addedBy(), false));
    return queue;
  }

  /** Returns those of a sequential countersign whose seats have not had their turn. */
  public List<Signer> waiting() {
    return Signer.recall(step, WAITING);
  }

  /** Returns all who have an open task, or will get one. */
  public Stream<Signer> yetToSign() {
    return Stream.concat(
        turns().stream().flatMap(turn -> queueOf(turn).stream()), waiting().stream());
  }

  /** Returns those who have signed, in that order. */
  public List<Signer> signed() {
    return Signer.recall(step, SIGNED);
  }

  Step seat(List<Signer> signers) {
    int limit = step.context().limits().maxMultiInstances();
    if (signers.size() > limit) {
      throw new LimitExceededException(
          step.place() + " would have more than " + limit + " signers (setting maxMultiInstances)");
    } else if (signers.isEmpty() || signers.size() < required(signers.size())) {
      throw new ProcessEngineException(
          step.place() + " has " + signers.size() + " signers, too few ever to be approved");
    }
    step.remember(SEATS, signers.size());
    int atOnce = behavior.sequential() ? 1 : signers.size();
    Signer.remember(step, WAITING, signers.subList(atOnce, signers.size()));
    return Step.start(
        signers.subList(0, atOnce).stream().map(signer -> turnOf(List.of(signer), false)).toList());
  }

  /** A turn's task has been completed. */
  Step signed(Execution turn) {
    List<Signer> queue = queueOf(turn);
    Signer.remember(
        step, SIGNED, Stream.concat(signed().stream(), Stream.of(queue.get(0))).toList());
    Object vote = turn.peekLocal(VoteRule.VOTE);
    VoteRule rule = behavior.rule();
    if (rule == null) {
      // The model judges the variable by itself, but one signer must not overwrite another's no.
      if (vote != null && !step.recall(VERDICT, Object.class).equals(Optional.of(false))) {
        step.remember(VERDICT, vote);
      }
    } else if (vote != null && !(vote instanceof Boolean)) {
      throw new InvalidArgumentException(
          "The vote '"
              + VoteRule.VOTE
              + "' at "
              + step.place()
              + " must be true or false, but is a "
              + vote.getClass().getSimpleName());
    } else if (Boolean.FALSE.equals(vote)) {
      step.remember(REJECTIONS, rejections() + 1);
      return rule.hasVeto().test(step, queue.get(0).user()) ? decided(rule, false) : next();
    }
    if (queue.size() > 1) {
      return open(queue.subList(1, queue.size()), true);
    }
    step.remember(APPROVALS, approvals() + 1);
    return next();
  }

  private Step next() {
    VoteRule rule = behavior.rule();
    if (rule != null && (approvals() >= required() || seats() - rejections() < required())) {
      return decided(rule, approvals() >= required());
    } else if (!step.contents().isEmpty() || step.task().isPresent()) {
      return Step.WAIT;
    }
    List<Signer> waiting = waiting();
    if (!waiting.isEmpty()) {
      Signer.remember(step, WAITING, waiting.subList(1, waiting.size()));
      return open(waiting.subList(0, 1), false);
    }
    if (step.recall(HIDES_VOTE, Boolean.class).isPresent()) {
      step.removeVariable(VoteRule.VOTE);
    }
    step.recall(VERDICT, Object.class).ifPresent(verdict -> step.write(VoteRule.VOTE, verdict));
    return Step.COMPLETE;
  }

  private Step decided(VoteRule rule, boolean approved) {
    String reason =
        (approved ? "Approved at '" : "Rejected at '") + Node.elementIdOf(step.node().id()) + "'";
    if (rule.outcomeVariable() != null) {
      step.write(rule.outcomeVariable(), approved);
    } else if (!approved) {
      // The model has no way to tell this from an approval, so the token must not go on.
      return Step.raiseOr(
          new Fault(Fault.Kind.ERROR, VoteRule.REJECTED, reason),
          Step.cancel(reason).on(Execution::root));
    }
    return Step.terminate(reason);
  }

  /** Returns the step that adds a signer before, after or beside a turn. */
  public Step add(Execution turn, Signer added, SignerPosition position) {
    return Step.decide(
            any -> {
              form();
              var queue = new ArrayList<>(queueOf(turn));
              switch (position) {
                case BESIDE -> {
                  step.remember(SEATS, seats() + 1);
                  return open(List.of(added), false);
                }
                case AFTER -> {
                  queue.add(1, added);
                  Signer.remember(turn, QUEUE, queue);
                  return Step.WAIT;
                }
                case BEFORE -> queue.add(0, added);
              }
              return close(turn, "Waits for '" + added.user() + "'")
                  .then(open(queue, isBacked(turn)));
            })
        .on(any -> step);
  }

  /** Returns the step that removes a signer who has yet to sign, unless that leaves too few. */
  public Step remove(String user) {
    Predicate<Signer> others = signer -> !signer.user().equals(user);
    Execution turn =
        turns().stream()
            .filter(each -> !queueOf(each).stream().allMatch(others))
            .findFirst()
            .orElse(null);
    List<Signer> rest = turn == null ? List.of() : queueOf(turn).stream().filter(others).toList();
    boolean backed = turn != null && isBacked(turn);
    if (rest.isEmpty()
        && !backed
        && (seats() == 1 || seats() - 1 - rejections() < required(seats() - 1))) {
      throw tooFewWithout(user);
    }
    return Step.decide(
            any -> {
              if (turn != null && others.test(queueOf(turn).get(0))) {
                Signer.remember(turn, QUEUE, rest);
                return Step.WAIT;
              }
              if (rest.isEmpty() && backed) {
                step.remember(APPROVALS, approvals() + 1);
              } else if (rest.isEmpty()) {
                step.remember(SEATS, seats() - 1);
                Signer.remember(step, WAITING, waiting().stream().filter(others).toList());
              }
              return (turn == null ? Step.WAIT : close(turn, REMOVED))
                  .then(rest.isEmpty() ? Step.decide(same -> next()) : open(rest, backed));
            })
        .on(any -> step);
  }

  InvalidArgumentException tooFewWithout(String user) {
    return new InvalidArgumentException(
        "Without '"
            + user
            + "', "
            + step.place()
            + " would have too few signers ever to be approved");
  }

  private static boolean isBacked(Execution turn) {
    return turn.recall(BACKED, Boolean.class).isPresent();
  }

  /** From now on the vote of the step's own task, too, is kept apart until all have signed. */
  private void form() {
    if (!isFormed()) {
      step.remember(SEATS, 1);
      if (!step.hasVariableLocal(VoteRule.VOTE)) {
        step.remember(HIDES_VOTE, true);
        step.writeLocal(VoteRule.VOTE, null);
      }
    }
  }

  private Step close(Execution turn, String reason) {
    return turn.equals(step)
        ? turn.task().orElseThrow().retraction(reason)
        : Step.cancel(reason).on(any -> turn);
  }

  private Step open(List<Signer> queue, boolean backed) {
    return Step.start(List.of(turnOf(queue, backed)));
  }

  private Start turnOf(List<Signer> queue, boolean backed) {
    return new Start(
        Node.helperId(step.node().id(), UserTaskBehavior.SIGNER),
        turn -> {
          Signer.remember(turn, QUEUE, queue);
          turn.remember(BACKED, backed ? true : null);
        });
  }
}
