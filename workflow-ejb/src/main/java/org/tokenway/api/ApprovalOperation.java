package org.tokenway.api;

/** What can be done with an open task. */
public enum ApprovalOperation {
  CLAIM,
  RELEASE,
  REASSIGN,
  DELEGATE,
  RESOLVE,
  COMPLETE,
  VOTE,
  RESUBMIT,
  REJECT,
  RETURN,
  RETURN_TO_REQUESTER,
  JUMP,
  ADD_SIGNER,
  COPY
}
