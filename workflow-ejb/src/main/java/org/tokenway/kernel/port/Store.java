package org.tokenway.kernel.port;

/** What one command reads and writes. */
public interface Store {
  ExecutionStore executions();

  /** Returns a reader for roots that the command has not locked. Nothing it reads is saved. */
  ExecutionReader unlocked();

  ValueStore values();

  LedgerStore ledger();

  Trail trail();

  NoteStore notes();

  StartKeys startKeys();

  DefinitionStore definitions();

  IdentityStore identities();

  BatchStore batches();

  Housekeeping housekeeping();

  /** Sends the database what has been saved so far. */
  void flush();
}
