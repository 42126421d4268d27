package org.tokenway.api;

import jakarta.ejb.ApplicationException;
import org.jspecify.annotations.Nullable;

/**
 * A call failed or was refused. If it had changed anything, the engine has marked the transaction
 * for rollback; otherwise the transaction stays usable, also when the exception leaves an EJB.
 */
@ApplicationException
public class ProcessEngineException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ProcessEngineException(String message) {
    super(message);
  }

  public ProcessEngineException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
