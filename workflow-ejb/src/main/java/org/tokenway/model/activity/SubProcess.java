package org.tokenway.model.activity;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/**
 * An activity with a flow of its own.
 *
 * @param adHoc the settings of an ad-hoc sub-process; {@link AdHoc#DEFAULT} for the other kinds
 */
public record SubProcess(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    Kind kind,
    AdHoc adHoc,
    List<FlowElement> elements)
    implements Activity, FlowContainer {

  /** The four sub-processes. */
  public enum Kind {
    EMBEDDED,
    EVENT,
    TRANSACTION,
    AD_HOC
  }

  /** How the activities of an ad-hoc sub-process run, and when it is over. */
  public record AdHoc(
      boolean sequential, @Nullable String completionCondition, boolean cancelRemainingInstances) {
    public static final AdHoc DEFAULT = new AdHoc(false, null, true);
  }

  public SubProcess {
    elements = FlowContainer.inSchemaOrder(elements);
  }

  public static SubProcess of(String id, Kind kind, FlowElement... elements) {
    return new SubProcess(
        Header.of(id),
        NodeSettings.NONE,
        ActivitySettings.NONE,
        kind,
        AdHoc.DEFAULT,
        List.of(elements));
  }

  @Override
  public String elementName() {
    return switch (kind) {
      case EMBEDDED, EVENT -> "subProcess";
      case TRANSACTION -> "transaction";
      case AD_HOC -> "adHocSubProcess";
    };
  }
}
