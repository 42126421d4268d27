package org.tokenway.model.event;

import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** An intermediate event that waits. */
public record CatchEvent(Header header, NodeSettings node, EventDefinitions definitions)
    implements Event {

  public static CatchEvent of(String id, EventDefinition... definitions) {
    return new CatchEvent(Header.of(id), NodeSettings.NONE, EventDefinitions.of(definitions));
  }

  @Override
  public String elementName() {
    return "intermediateCatchEvent";
  }
}
