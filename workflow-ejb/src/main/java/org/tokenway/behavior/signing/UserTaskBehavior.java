package org.tokenway.behavior.signing;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Rewind;
import org.tokenway.kernel.Step;

/**
 * A step that people do. It is one task, or a countersign whose signers' tasks are inside it;
 * either way, signers can be added while it is open.
 *
 * @param template what all its tasks have
 * @param assign says who gets the step's own task
 * @param signers gives the signers of a countersign; null for a step with a task of its own
 * @param sequential whether they sign one after another
 * @param rule how their votes count; null if each only has to complete the task
 */
public record UserTaskBehavior(
    TaskTemplate template,
    Consumer<ActiveTask> assign,
    @Nullable Function<Execution, List<Signer>> signers,
    boolean sequential,
    @Nullable VoteRule rule)
    implements ActivityBehavior {

  /** The purpose of a step's helper node whose behaviour is {@link SignerBehavior}. */
  public static final String SIGNER = "signer";

  /** Describes a step that has a task of its own. */
  public static UserTaskBehavior single(TaskTemplate template, Consumer<ActiveTask> assign) {
    return new UserTaskBehavior(template, assign, null, false, null);
  }

  /** Describes a step whose tasks are its signers'. */
  public static UserTaskBehavior countersign(
      TaskTemplate template,
      Function<Execution, List<Signer>> signers,
      boolean sequential,
      @Nullable VoteRule rule) {
    return new UserTaskBehavior(template, task -> {}, signers, sequential, rule);
  }

  /** Returns the node at which the tasks of a step's signers are. */
  public Node signerNode(String stepId, @Nullable String name, String type, Hooks hooks) {
    return new Node(
        Node.helperId(stepId, SIGNER),
        name,
        type,
        new SignerBehavior(template),
        null,
        List.of(),
        List.of(),
        new Hooks(List.of(), List.of(), hooks.onTask(), List.of(), List.of()),
        Async.NONE,
        List.of(),
        null);
  }

  @Override
  public Step enter(Execution step) {
    if (signers != null) {
      String barred = template.barred(step).orElse(null);
      return new Panel(step, this)
          .seat(
              signers.apply(step).stream()
                  .filter(signer -> !signer.user().equals(barred))
                  .toList());
    }
    List<Signer> added = Signer.recall(step, Panel.QUEUE);
    if (!added.isEmpty()) {
      return template.offer(task -> task.setAssignee(added.get(0).user()));
    }
    return template.offer(
        assign.andThen(
            task ->
                step.recall(Rewind.REOPENED, String.class)
                    .filter(actor -> !actor.isEmpty())
                    .ifPresent(task::claim)));
  }

  @Override
  public Step resume(Execution step, String eventId) {
    var panel = new Panel(step, this);
    return panel.isFormed() ? panel.signed(step) : Step.COMPLETE;
  }

  @Override
  public Step childEnded(Execution step, Execution child) {
    return new Panel(step, this).signed(child);
  }

  @Override
  public boolean endsWithNextChild(Execution step) {
    return new Panel(step, this).yetToSign().count() == 1;
  }
}
