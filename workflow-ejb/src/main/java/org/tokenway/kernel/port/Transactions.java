package org.tokenway.kernel.port;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The transactions that commands run in: JTA in a container, the database's own otherwise. */
public interface Transactions {
  /** Returns what identifies the thread's transaction, or null if it has none. */
  @Nullable Object current();

  /** Runs work in the thread's transaction, or else in a new one. */
  <T extends @Nullable Object> T required(Supplier<T> work);

  /** Runs work in the thread's transaction, or else in none. */
  <T extends @Nullable Object> T supported(Supplier<T> work);

  /** Runs work in a new transaction, which fails if it outlasts the time-out. */
  <T extends @Nullable Object> T requiresNew(Duration timeout, Supplier<T> work);

  /** Keeps the thread's transaction, if it has one, from committing. */
  void markRollbackOnly(Throwable cause);

  /** Has an action run if and when the thread's transaction has committed. */
  void afterCommit(Runnable action);
}
