package org.tokenway.behavior.signing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tokenway.behavior.ForwardingBehavior;
import org.tokenway.behavior.MultiInstanceBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/**
 * A multi-instance user task, seen as a step with signers: each instance is a seat, so adding a
 * signer beside another, or removing one, changes the number of instances.
 *
 * @param asked the instance through whose task it is seen
 * @param loop the behaviour of the body around that
 */
public record RepeatedStep(Panel asked, MultiInstanceBehavior loop) {
  /** Finds the loop around a step. A countersign that is repeated has seats of its own. */
  public static Optional<RepeatedStep> around(Panel panel) {
    return ForwardingBehavior.find(panel.step().parent(), MultiInstanceBehavior.class)
        .filter(loop -> panel.behavior().signers() == null)
        .map(loop -> new RepeatedStep(panel, loop));
  }

  public int seats() {
    return loop.size(body());
  }

  public int completed() {
    return loop.completed(body());
  }

  /** Returns the running instances. */
  public List<Panel> panels() {
    return body().children().stream().map(step -> new Panel(step, asked.behavior())).toList();
  }

  /** Returns all who have an open task, or will get one as far as the collection tells. */
  public Stream<Signer> yetToSign() {
    return Stream.concat(
        panels().stream().flatMap(Panel::yetToSign),
        loop.waiting(body()).values().stream()
            .filter(String.class::isInstance)
            .map(user -> new Signer((String) user, null, false)));
  }

  /** Returns the step that adds an instance. Its element is the turn's, unless that is a user. */
  public Step add(Execution turn, Signer added) {
    String variable = loop.input().elementVariable();
    Object element = variable == null ? null : asked.step().getVariableLocal(variable);
    boolean isUser = Panel.queueOf(turn).stream().anyMatch(signer -> signer.user().equals(element));
    return loop.add(
            isUser ? added.user() : element,
            step -> Signer.remember(step, Panel.QUEUE, List.of(added)))
        .on(any -> body());
  }

  /** Returns the step that removes one of those who have {@link #yetToSign}. */
  public Step remove(String user) {
    Panel panel =
        panels().stream()
            .filter(each -> each.yetToSign().anyMatch(signer -> signer.user().equals(user)))
            .findFirst()
            .orElse(null);
    if (panel == null) {
      int index =
          loop.waiting(body()).entrySet().stream()
              .filter(waiting -> user.equals(waiting.getValue()))
              .findFirst()
              .orElseThrow()
              .getKey();
      return loop.discount(index, asked.step()).on(any -> body());
    } else if (panel.yetToSign().count() > 1 || !panel.signed().isEmpty()) {
      return panel.remove(user);
    } else if (seats() == 1) {
      throw panel.tooFewWithout(user);
    }
    return Step.cancel(Panel.REMOVED)
        .on(any -> panel.step())
        .then(loop.discount(-1, panel.step()))
        .on(any -> body());
  }

  private Execution body() {
    return asked.step().parent();
  }
}
