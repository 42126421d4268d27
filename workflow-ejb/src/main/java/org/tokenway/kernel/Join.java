package org.tokenway.kernel;

import java.util.List;

/** Decides when the tokens that wait in front of a node start it. */
public interface Join {
  /**
   * A token has just been added to the scope's arrivals.
   *
   * @return the edges from each of which a token is taken to start the node; none to go on waiting
   */
  List<Edge> onArrival(Execution scope, Node node);

  /** Every token in the scope waits. Returns a step for the scope. */
  default Step atRest(Execution scope, Node node) {
    return Step.WAIT;
  }
}
