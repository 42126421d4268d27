package org.tokenway.api;

import java.time.Instant;

/** Somebody who acts for an absent user, for a time. */
public interface Substitute {
  String getUserId();

  String getSubstituteId();

  Instant getFrom();

  /** Returns the first moment at which it no longer holds. */
  Instant getUntil();
}
