package org.tokenway.model.activity;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** A task that waits for a trigger, or for its message if it names one. */
public record ReceiveTask(
    Header header, NodeSettings node, ActivitySettings activity, @Nullable String messageRef)
    implements Activity {

  public static ReceiveTask of(String id) {
    return new ReceiveTask(Header.of(id), NodeSettings.NONE, ActivitySettings.NONE, null);
  }

  @Override
  public String elementName() {
    return "receiveTask";
  }
}
