package org.tokenway.api;

/** Where an added signer stands, seen from the task at which the signer is added. */
public enum SignerPosition {
  /** The task waits until the added signer has signed, and then comes back. */
  BEFORE,
  /** The added signer gets a task once this one is complete. */
  AFTER,
  /** The added signer gets a task now, and a vote of the signer's own. */
  BESIDE
}
