package org.tokenway.command;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.StepTarget;
import org.tokenway.kernel.Node;

/** A step as the API shows it. */
public record Target(
    String getActivityId, @Nullable String getActivityName, @Nullable String getAssignee)
    implements StepTarget {
  public static StepTarget of(Node node, @Nullable String assignee) {
    return new Target(Node.elementIdOf(node.id()), node.name(), assignee);
  }
}
