package org.tokenway.model.activity;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/**
 * A task that waits for a trigger, or for its message if it names one.
 *
 * @param instantiate whether the message starts an instance
 */
public record ReceiveTask(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    @Nullable String messageRef,
    boolean instantiate)
    implements Activity {

  public static ReceiveTask of(String id) {
    return new ReceiveTask(Header.of(id), NodeSettings.NONE, ActivitySettings.NONE, null, false);
  }

  @Override
  public String elementName() {
    return "receiveTask";
  }
}
