package org.tokenway.behavior;

import java.util.List;
import java.util.Optional;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Step;

/** Changes a part of another behaviour. */
public interface ForwardingBehavior extends ActivityBehavior {
  ActivityBehavior inner();

  /**
   * Returns an execution's behaviour if, behind all that forward to it, it is of the given type.
   */
  static <B> Optional<B> find(Execution execution, Class<B> type) {
    return Optional.of(innermost(execution.node())).filter(type::isInstance).map(type::cast);
  }

  /** Returns a node's behaviour, behind all that forward to it. */
  static ActivityBehavior innermost(Node node) {
    ActivityBehavior behavior = node.behavior();
    while (behavior instanceof ForwardingBehavior forwarding) {
      behavior = forwarding.inner();
    }
    return behavior;
  }

  @Override
  default Step enter(Execution execution) {
    return inner().enter(execution);
  }

  @Override
  default Step resume(Execution execution, String eventId) {
    return inner().resume(execution, eventId);
  }

  @Override
  default Step childEnded(Execution execution, Execution child) {
    return inner().childEnded(execution, child);
  }

  @Override
  default Step atRest(Execution execution) {
    return inner().atRest(execution);
  }

  @Override
  default Step leave(Execution execution) {
    return inner().leave(execution);
  }

  @Override
  default boolean isTriggerable() {
    return inner().isTriggerable();
  }

  @Override
  default boolean hasEffect() {
    return inner().hasEffect();
  }

  @Override
  default boolean keepsJournal() {
    return inner().keepsJournal();
  }

  @Override
  default boolean endsWithNextChild(Execution execution) {
    return inner().endsWithNextChild(execution);
  }

  @Override
  default List<String> members() {
    return inner().members();
  }
}
