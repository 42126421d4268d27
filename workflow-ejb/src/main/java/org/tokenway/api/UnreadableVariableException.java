package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A stored value cannot be turned back into an object. It can still be replaced or removed. */
public class UnreadableVariableException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public UnreadableVariableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
