package org.tokenway.model.activity;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.Header;
import org.tokenway.model.Implementation;
import org.tokenway.model.NodeSettings;

/**
 * A task that calls code.
 *
 * @param implementation in a model that passed its checks, null only for a send task that names its
 *     message
 * @param triggerable whether the task waits for a trigger after the call
 */
public record ServiceTask(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    Kind kind,
    @Nullable Implementation implementation,
    @Nullable String resultVariable,
    boolean triggerable,
    @Nullable String messageRef)
    implements Activity {

  /** The tasks that call code. */
  public enum Kind {
    SERVICE("serviceTask"),
    SEND("sendTask"),
    BUSINESS_RULE("businessRuleTask");

    private final String elementName;

    Kind(String elementName) {
      this.elementName = elementName;
    }

    public String elementName() {
      return elementName;
    }
  }

  public static ServiceTask of(String id, Implementation implementation) {
    return new ServiceTask(
        Header.of(id),
        NodeSettings.NONE,
        ActivitySettings.NONE,
        Kind.SERVICE,
        implementation,
        null,
        false,
        null);
  }

  @Override
  public String elementName() {
    return kind.elementName();
  }
}
