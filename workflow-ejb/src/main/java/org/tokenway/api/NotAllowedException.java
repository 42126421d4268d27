package org.tokenway.api;

/** The caller lacks the permission for a call. Nothing was changed. */
public class NotAllowedException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public NotAllowedException(String message) {
    super(message);
  }
}
