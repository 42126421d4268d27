package org.tokenway.store.row;

import jakarta.persistence.Column;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;

/** A row that belongs to one instance of a root. */
public abstract class RootedRow {
  @Column(name = "root_id")
  String rootId = "";

  @Column(name = "seq")
  long seq;

  @Column(name = "instance_seq")
  long instanceSeq;

  @Column(name = "definition_id")
  String definitionId = "";

  public ExecutionId id() {
    return new ExecutionId(rootId, seq);
  }

  public ExecutionId instanceId() {
    return new ExecutionId(rootId, instanceSeq);
  }

  public String definitionId() {
    return definitionId;
  }

  void identify(ExecutionId id, ExecutionState of) {
    rootId = id.root();
    seq = id.number();
    instanceSeq = of.instance;
    definitionId = of.definitionId;
  }
}
