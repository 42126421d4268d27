package org.tokenway.job;

import org.tokenway.kernel.ExecutionId;

/** What a batch does to each of its items, within one transaction. */
interface BatchWork {
  /** How an item came off, unless it failed. */
  enum Outcome {
    DONE,
    /** It has ended meanwhile, or needs the work no more. */
    OBSOLETE,
    /** Another transaction has its lock. */
    BUSY
  }

  /** Does one item, or throws why it cannot be done. */
  Outcome apply(ExecutionId item);
}
