package org.tokenway.diagram.picture;

import java.util.Map;
import java.util.Optional;

/**
 * What is shown on top of a picture, by the ids of its shapes and connections.
 *
 * @param states how far each node has come; a flow that was taken is {@link State#FINISHED}
 * @param notes a short text for a node, such as a count or a waiting time
 */
public record Marks(Map<String, State> states, Map<String, String> notes) {
  public static final Marks NONE = new Marks(Map.of(), Map.of());

  /** The state of a node, from the least pressing to the most. */
  public enum State {
    FINISHED,
    ACTIVE,
    FAILED
  }

  public Marks {
    states = Map.copyOf(states);
    notes = Map.copyOf(notes);
  }

  /** Returns a shape's state. A collapsed shape has failed if anything in it has. */
  public Optional<State> stateOf(Shape shape) {
    return shape.has(Marker.COLLAPSED) && holdsFailure(shape)
        ? Optional.of(State.FAILED)
        : Optional.ofNullable(states.get(shape.id()));
  }

  private boolean holdsFailure(Shape shape) {
    for (Shape child : shape.children()) {
      if (states.get(child.id()) == State.FAILED || holdsFailure(child)) {
        return true;
      }
    }
    return false;
  }
}
