package org.tokenway.model.event;

import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** An intermediate event that throws and goes on. */
public record ThrowEvent(Header header, NodeSettings node, EventDefinitions definitions)
    implements Event {

  public static ThrowEvent of(String id, EventDefinition... definitions) {
    return new ThrowEvent(Header.of(id), NodeSettings.NONE, EventDefinitions.of(definitions));
  }

  @Override
  public String elementName() {
    return "intermediateThrowEvent";
  }
}
