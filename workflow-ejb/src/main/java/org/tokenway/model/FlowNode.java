package org.tokenway.model;

/** An event, activity or gateway. */
public interface FlowNode extends FlowElement {
  NodeSettings node();
}
