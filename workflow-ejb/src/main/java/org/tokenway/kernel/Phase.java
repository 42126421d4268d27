package org.tokenway.kernel;

/** How far an execution has come. The order is that of time. */
public enum Phase {
  /** The token is on its way to the node, or waits for the job that starts it. */
  ARRIVING,
  /** Inputs are being set and start listeners told. */
  STARTING,
  /** The behaviour works, or waits. */
  RUNNING,
  /** The behaviour has decided to complete. */
  COMPLETING,
  /** End listeners are being told. */
  ENDING,
  /** The node has completed, and its token has yet to move on. */
  LEAVING,
  /** Nothing is left of it but history. */
  GONE;

  /** Tells whether the node has started and not yet completed. */
  public boolean isActive() {
    return this != ARRIVING && compareTo(LEAVING) < 0;
  }
}
