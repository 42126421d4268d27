package org.tokenway.behavior.signing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.behavior.form.Field;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Relocation;
import org.tokenway.kernel.Step;

/**
 * The task of a requester to whom the request has gone back. Completing it starts the process over.
 *
 * @param fields gives the fields of the start form
 * @param initial the nodes at which the process starts, unless an event chose another
 */
public record ResubmitBehavior(
    @Nullable String name,
    @Nullable String formKey,
    Supplier<List<Field>> fields,
    List<String> initial)
    implements ActivityBehavior {
  /** The purpose of a process's helper node with this behaviour. */
  public static final String PURPOSE = "requester";

  /** Returns that of a process, which also knows the start form. */
  public static ResubmitBehavior of(ProcessGraph process) {
    return (ResubmitBehavior) process.node(Node.helperId(process.key(), PURPOSE)).behavior();
  }

  /** Returns the node that every process has for this. */
  public Node nodeOf(String processKey) {
    return new Node(
        Node.helperId(processKey, PURPOSE),
        name,
        "userTask",
        this,
        null,
        List.of(),
        List.of(),
        Hooks.NONE,
        Async.NONE,
        List.of(),
        null);
  }

  @Override
  public Step enter(Execution execution) {
    return Step.offerTask(
        task -> {
          task.setName(requireNonNullElse(name, execution.graph().key()));
          task.setFormKey(formKey);
          task.setAssignee(execution.requester().orElseThrow());
        });
  }

  @Override
  public Step leave(Execution execution) {
    return Relocation.moveTo(startsOf(execution.parent()), 0);
  }

  /** Returns the nodes at which an instance starts over. */
  public List<String> startsOf(Execution instance) {
    return instance.recall(Execution.START_EVENT, String.class).map(List::of).orElse(initial);
  }
}
