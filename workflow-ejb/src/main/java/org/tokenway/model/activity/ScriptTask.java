package org.tokenway.model.activity;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/** A task that runs a script. */
public record ScriptTask(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    @Nullable String scriptFormat,
    String script,
    @Nullable String resultVariable)
    implements Activity {

  @Override
  public String elementName() {
    return "scriptTask";
  }
}
