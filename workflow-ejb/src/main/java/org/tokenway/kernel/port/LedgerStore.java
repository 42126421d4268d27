package org.tokenway.kernel.port;

import java.util.List;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.LedgerEntry;

/** Keeps the entries of compensation ledgers. */
public interface LedgerStore {
  void add(LedgerEntry entry);

  /** Loads the entries of one scope that have been flushed. */
  List<LedgerEntry> entries(ExecutionId scope);

  /** Stores the new node of an entry. */
  void rename(LedgerEntry entry);

  void remove(ExecutionId entry);

  void removeAll(String rootId);
}
