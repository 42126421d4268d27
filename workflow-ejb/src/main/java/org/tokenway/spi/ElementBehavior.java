package org.tokenway.spi;

import org.tokenway.api.BpmnError;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.RuntimeService;
import org.tokenway.model.FlowNode;

/**
 * Runs a kind of node that an application has added. The engine does the rest as for any task:
 * listeners, mappings, async, history and the outgoing flows. Any number of threads share one
 * behaviour.
 *
 * @param <E> the record that the element's converter makes
 */
@FunctionalInterface
public interface ElementBehavior<E extends FlowNode> {
  /** What the token does next. */
  enum Outcome {
    /** Go on along the outgoing flows. */
    COMPLETE,
    /** Stay, until {@link RuntimeService#trigger} is called for the execution. */
    WAIT
  }

  /** Does the node's work. It may throw a {@link BpmnError}. */
  Outcome execute(E element, DelegateExecution execution) throws Exception;

  /** The waiting execution has been triggered, and the trigger's variables are set. */
  default Outcome triggered(E element, DelegateExecution execution) throws Exception {
    return Outcome.COMPLETE;
  }
}
