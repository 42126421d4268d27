package org.tokenway.model.event;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.Form;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/**
 * Where a process or sub-process begins.
 *
 * @param interrupting whether the start of an event sub-process cancels the rest of its scope
 * @param initiator the variable that gets the id of the user who started the instance
 */
public record StartEvent(
    Header header,
    NodeSettings node,
    EventDefinitions definitions,
    boolean interrupting,
    @Nullable String initiator,
    Form form)
    implements Event {

  public static StartEvent of(String id, EventDefinition... definitions) {
    return new StartEvent(
        Header.of(id), NodeSettings.NONE, EventDefinitions.of(definitions), true, null, Form.NONE);
  }

  @Override
  public String elementName() {
    return "startEvent";
  }
}
