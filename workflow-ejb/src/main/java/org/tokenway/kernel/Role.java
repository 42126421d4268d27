package org.tokenway.kernel;

/** What an execution stands for. */
public enum Role {
  /** A process instance. */
  INSTANCE,
  /** A token at an activity, event or gateway. */
  ELEMENT,
  /**
   * A wait for an event, on behalf of its parent. One without a parent belongs to no instance: it
   * starts instances, or does work that outlives one.
   */
  GUARD
}
