package org.tokenway.kernel;

/**
 * A wait for something that happens in a command.
 *
 * @param kind what sort of thing
 * @param name the name of the message or signal; empty for a condition
 */
public record Subscription(Kind kind, String name) implements Wait {
  /** A wait for the catcher's condition to become true. */
  public static final Subscription CONDITION = new Subscription(Kind.CONDITION, "");

  /** What can be subscribed to. The names are stored. */
  public enum Kind {
    MESSAGE,
    SIGNAL,
    CONDITION
  }
}
