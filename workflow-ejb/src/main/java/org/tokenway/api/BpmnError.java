package org.tokenway.api;

import jakarta.ejb.ApplicationException;
import org.jspecify.annotations.Nullable;

/** A business error, thrown by code that a model calls for an error event of the model to catch. */
@ApplicationException
public class BpmnError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String errorCode;

  public BpmnError(String errorCode) {
    this(errorCode, null);
  }

  public BpmnError(String errorCode, @Nullable String message) {
    super(message);
    this.errorCode = errorCode;
  }

  public String getErrorCode() {
    return errorCode;
  }
}
