package org.tokenway.model.event;

import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/**
 * An event that is caught while an activity runs.
 *
 * @param interrupting the value of {@code cancelActivity}
 */
public record BoundaryEvent(
    Header header,
    NodeSettings node,
    EventDefinitions definitions,
    String attachedToRef,
    boolean interrupting)
    implements Event {

  public static BoundaryEvent of(String id, String attachedToRef, EventDefinition... definitions) {
    return new BoundaryEvent(
        Header.of(id), NodeSettings.NONE, EventDefinitions.of(definitions), attachedToRef, true);
  }

  @Override
  public String elementName() {
    return "boundaryEvent";
  }
}
