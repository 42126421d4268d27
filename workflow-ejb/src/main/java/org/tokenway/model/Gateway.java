package org.tokenway.model;

import org.jspecify.annotations.Nullable;

/**
 * A gateway of any kind.
 *
 * @param activationCondition when a complex gateway fires
 * @param instantiate whether the events behind an event-based gateway start instances
 */
public record Gateway(
    Header header,
    NodeSettings node,
    Kind kind,
    @Nullable String activationCondition,
    boolean instantiate)
    implements FlowNode {

  /** The five gateways. */
  public enum Kind {
    EXCLUSIVE("exclusiveGateway"),
    PARALLEL("parallelGateway"),
    INCLUSIVE("inclusiveGateway"),
    EVENT_BASED("eventBasedGateway"),
    COMPLEX("complexGateway");

    private final String elementName;

    Kind(String elementName) {
      this.elementName = elementName;
    }

    public String elementName() {
      return elementName;
    }
  }

  public static Gateway of(String id, Kind kind) {
    return new Gateway(Header.of(id), NodeSettings.NONE, kind, null, false);
  }

  public Gateway withDefaultFlow(String flowId) {
    return new Gateway(
        header, node.withDefaultFlow(flowId), kind, activationCondition, instantiate);
  }

  @Override
  public String elementName() {
    return kind.elementName();
  }
}
