package org.tokenway.api;

/** The instance or definition is suspended. Nothing was changed. */
public class SuspendedException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public SuspendedException(String message) {
    super(message);
  }
}
