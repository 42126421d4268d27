package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.LedgerEntry;

/** An entry of a compensation ledger. */
@Table(name = "tw_ledger")
public class LedgerRow {
  @Column(name = "root_id")
  String rootId = "";

  @Column(name = "seq")
  long seq;

  @Column(name = "scope_seq")
  long scopeSeq;

  @Column(name = "execution_seq")
  long executionSeq;

  @Column(name = "node_id")
  String nodeId = "";

  @Column(name = "variables")
  byte @Nullable [] variables;

  public static LedgerRow of(LedgerEntry entry) {
    var row = new LedgerRow();
    row.rootId = entry.id().root();
    row.seq = entry.id().number();
    row.scopeSeq = entry.scope();
    row.executionSeq = entry.execution();
    row.nodeId = entry.nodeId();
    row.variables = PackedVariables.pack(entry.variables());
    return row;
  }

  public LedgerEntry toEntry() {
    return new LedgerEntry(
        new ExecutionId(rootId, seq),
        scopeSeq,
        executionSeq,
        nodeId,
        PackedVariables.unpack(variables));
  }
}
