package org.tokenway.store.row;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;

/** The primary key of every row that belongs to a root instance. */
public class RowKey implements Serializable {
  private static final long serialVersionUID = 1L;

  private String rootId = "";
  private long seq;

  public RowKey() {}

  public RowKey(ExecutionId id) {
    this.rootId = id.root();
    this.seq = id.number();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof RowKey that && seq == that.seq && rootId.equals(that.rootId);
  }

  @Override
  public final int hashCode() {
    return 31 * rootId.hashCode() + Long.hashCode(seq);
  }
}
