package org.tokenway.api;

/** A call went past one of the engine's limits. The message names the limit and its setting. */
public class LimitExceededException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public LimitExceededException(String message) {
    super(message);
  }
}
