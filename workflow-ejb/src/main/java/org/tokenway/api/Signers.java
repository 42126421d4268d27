package org.tokenway.api;

import java.util.List;

/**
 * The signers of an open step. Each seat has one vote; a signer added before or after another
 * shares that one's seat, which approves when all in it have.
 */
public interface Signers {
  /** Tells whether the model counts votes here, so that {@link ApprovalService#vote} applies. */
  boolean isCountersign();

  int getSeats();

  /** Returns how many seats must approve. */
  int getRequiredApprovals();

  int getApprovals();

  int getRejections();

  /** Returns the users who have signed, in that order. */
  List<String> getSigned();

  /** Returns the users who have an open task of the step. */
  List<String> getOpen();

  /** Returns the users whose turn is still to come. */
  List<String> getWaiting();
}
