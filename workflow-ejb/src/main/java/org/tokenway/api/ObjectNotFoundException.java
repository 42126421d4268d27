package org.tokenway.api;

/** What a call names does not exist, has ended, or is hidden from the caller. */
public class ObjectNotFoundException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  public ObjectNotFoundException(String message) {
    super(message);
  }
}
