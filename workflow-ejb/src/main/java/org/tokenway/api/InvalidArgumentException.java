package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A value cannot be used or stored. The message names it and says why. */
public class InvalidArgumentException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public InvalidArgumentException(String message) {
    super(message);
  }

  public InvalidArgumentException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
