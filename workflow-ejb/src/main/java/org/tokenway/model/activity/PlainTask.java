package org.tokenway.model.activity;

import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** A {@code task} or {@code manualTask}, for which the engine does nothing. */
public record PlainTask(Header header, NodeSettings node, ActivitySettings activity, boolean manual)
    implements Activity {

  public static PlainTask of(String id) {
    return new PlainTask(Header.of(id), NodeSettings.NONE, ActivitySettings.NONE, false);
  }

  @Override
  public String elementName() {
    return manual ? "manualTask" : "task";
  }
}
