package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.MappedSuperclass;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;

/** A row that belongs to one instance of a root. */
@MappedSuperclass
@IdClass(RowKey.class)
public abstract class RootedRow {
  @Id
  @Column(name = "root_id")
  String rootId = "";

  @Id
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
