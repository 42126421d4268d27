package org.tokenway.model.activity;

import org.tokenway.model.FlowNode;

/** A task, sub-process or call activity. */
public interface Activity extends FlowNode {
  ActivitySettings activity();
}
