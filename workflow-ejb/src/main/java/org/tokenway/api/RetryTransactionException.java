package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/**
 * A lock was not free in time, or the database ended a deadlock. The transaction is marked for
 * rollback; run the whole of it again.
 */
public class RetryTransactionException extends DatabaseException {
  private static final long serialVersionUID = 1L;

  public RetryTransactionException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
