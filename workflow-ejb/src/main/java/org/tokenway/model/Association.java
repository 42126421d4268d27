package org.tokenway.model;

/** A link that matters to execution only from a compensation boundary event to its handler. */
public record Association(Header header, String sourceRef, String targetRef)
    implements FlowElement {

  @Override
  public String elementName() {
    return "association";
  }
}
