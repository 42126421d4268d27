package org.tokenway.store.row;

import jakarta.persistence.Column;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Node;

/** The columns that the rows of all executions have. It has no table: a query selects it. */
public class ExecutionHead extends RootedRow implements org.tokenway.api.Execution {
  @Column(name = "parent_seq")
  long parentSeq;

  @Column(name = "node_id")
  String nodeId = "";

  @Column(name = "suspended")
  boolean suspended;

  @Override
  public String getId() {
    return id().toString();
  }

  @Override
  public String getProcessInstanceId() {
    return instanceId().toString();
  }

  @Override
  public String getProcessDefinitionId() {
    return definitionId;
  }

  @Override
  public @Nullable String getParentId() {
    return seq == instanceSeq ? null : id().withNumber(parentSeq).toString();
  }

  @Override
  public @Nullable String getActivityId() {
    return seq == instanceSeq ? null : Node.elementIdOf(nodeId);
  }

  @Override
  public boolean isSuspended() {
    return suspended;
  }

  @Override
  public String toString() {
    return "Execution[" + getId() + ", " + nodeId + "]";
  }
}
