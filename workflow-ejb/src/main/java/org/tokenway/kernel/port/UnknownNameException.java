package org.tokenway.kernel.port;

import org.tokenway.api.ProcessEngineException;

/** An expression uses a name that is neither a variable nor a bean. */
public class UnknownNameException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public UnknownNameException(String message) {
    super(message);
  }
}
