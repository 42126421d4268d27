package org.tokenway.kernel;

/**
 * An event that a node waits for or reacts to.
 *
 * @param eventId the id of the event's node
 * @param trigger what makes it happen
 * @param position what follows then
 * @param handlerId the node that starts then: the boundary event or the event sub-process
 * @param interrupting whether that cancels the work that the event is attached to
 * @param needsAll whether the event happens only when all its triggers have
 */
public record Catcher(
    String eventId,
    Trigger trigger,
    Position position,
    String handlerId,
    boolean interrupting,
    boolean needsAll) {
  /** Where an event stands, seen from the node that has the catcher. */
  public enum Position {
    /** The node waits for it, and then resumes. */
    AWAITED,
    /** It starts a token beside the node. */
    BOUNDARY,
    /** It starts an event sub-process inside the node. */
    INSIDE
  }
}
