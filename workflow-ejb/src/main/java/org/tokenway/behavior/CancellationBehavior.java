package org.tokenway.behavior;

import java.util.List;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Fault;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Step;

/**
 * Runs in a cancelled transaction, in place of its work: compensates what has completed, and then
 * leaves by the cancel boundary event. The running instances of a multi-instance transaction are
 * all cancelled together, and the last one to be compensated leaves.
 */
public record CancellationBehavior() implements ForwardingBehavior {
  /** The purpose of a transaction's helper node with this behaviour. */
  public static final String PURPOSE = "cancellation";

  /** Returns the step of a cancel end event. */
  public static Step begin(Execution end) {
    Execution transaction = end.parent();
    while (!"transaction".equals(transaction.node().type())) {
      transaction = transaction.parent();
    }
    Execution host = withBoundary(transaction);
    if (!catchesCancel(host.node())) {
      throw new ProcessEngineException(
          "The " + transaction.place() + " is cancelled, but has no cancel boundary event");
    }
    String reason = "Cancelled by '" + end.node().id() + "'";
    Step compensate = Step.takeOver(Node.helperId(transaction.node().id(), PURPOSE), reason);
    List<Execution> instances = host.equals(transaction) ? List.of(host) : host.children();
    return same -> {
      // What is planned last runs first: those that have not begun must be gone before any leaves.
      instances.stream().filter(CancellationBehavior::isRunning).forEach(compensate::apply);
      instances.stream().filter(each -> !isRunning(each)).forEach(Step.cancel(reason)::apply);
    };
  }

  @Override
  public ActivityBehavior inner() {
    return CompensationBehavior.ofScope(false, null);
  }

  @Override
  public Step leave(Execution execution) {
    Execution transaction = execution.parent();
    Execution host = withBoundary(transaction);
    return host.equals(transaction) || host.contents().occupancy.containsValue(1)
        ? Step.raise(new Fault(Fault.Kind.CANCEL, null, null))
        : Step.cancel("Cancelled with its other instances").on(Execution::parent);
  }

  /** Returns the transaction or, if it repeats, the body around it. */
  public static Execution withBoundary(Execution transaction) {
    Execution around = transaction.parent();
    return Node.elementIdOf(around.node().id()).equals(transaction.node().id())
        ? around
        : transaction;
  }

  public static boolean catchesCancel(Node host) {
    return host.catchers().stream()
        .anyMatch(
            catcher ->
                catcher.trigger() instanceof Fault.Catch caught
                    && caught.kind() == Fault.Kind.CANCEL);
  }

  private static boolean isRunning(Execution instance) {
    return instance.state().phase == Phase.RUNNING;
  }
}
