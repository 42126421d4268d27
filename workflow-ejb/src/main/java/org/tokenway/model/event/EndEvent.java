package org.tokenway.model.event;

import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** Where a path ends. */
public record EndEvent(Header header, NodeSettings node, EventDefinitions definitions)
    implements Event {

  public static EndEvent of(String id, EventDefinition... definitions) {
    return new EndEvent(Header.of(id), NodeSettings.NONE, EventDefinitions.of(definitions));
  }

  @Override
  public String elementName() {
    return "endEvent";
  }
}
