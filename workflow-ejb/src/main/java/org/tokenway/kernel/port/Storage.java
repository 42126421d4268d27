package org.tokenway.kernel.port;

import org.tokenway.kernel.CommandExecutor;

/** An engine's database. */
public interface Storage extends AutoCloseable {
  Transactions transactions();

  /** Opens the store for one command, in the current transaction if there is one. */
  Store open(RequestMemo memo);

  /** Returns the maker of queries that run through the given executor. */
  Queries queries(CommandExecutor commands);

  /** Returns the engine's own exception for a failure of the database, and others as they are. */
  RuntimeException translate(RuntimeException failure);

  @Override
  void close();
}
