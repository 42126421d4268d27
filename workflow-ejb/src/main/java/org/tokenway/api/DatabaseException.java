package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** The database failed or could not be reached. The transaction is marked for rollback. */
public class DatabaseException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public DatabaseException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
