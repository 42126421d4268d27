package org.tokenway.model.event;

import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowNode;

/** An event in any position. {@link BpmnModel#definitionsOf} says what it throws or catches. */
public interface Event extends FlowNode {
  EventDefinitions definitions();
}
