package org.tokenway.spi;

/**
 * Something that happens at a node or edge of a Fire Workflow net, to a living token or a dead one.
 *
 * @param type what happens
 * @param processInstanceId where
 * @param elementId the id of the node or, for {@link Type#TAKEN}, of the edge
 * @param token the token that it happens to
 */
public record NodeEvent(Type type, String processInstanceId, String elementId, Token token) {
  /** What happens, in the order in which it does. */
  public enum Type {
    /** The token is on an edge, whose condition has been evaluated. */
    TAKEN,
    ENTERED,
    FIRED,
    LEAVING,
    /** All that the leaving token has set off has run. */
    COMPLETED
  }

  /**
   * A token of a net.
   *
   * @param alive false if it only tells synchronizers not to wait
   * @param value the weight of its last edge
   * @param stepNumber rises by one at each synchronizer
   * @param fromActivityId the activity that it left last; several are joined by {@code &}
   */
  public record Token(boolean alive, int value, long stepNumber, String fromActivityId) {}
}
