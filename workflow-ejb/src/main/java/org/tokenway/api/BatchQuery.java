package org.tokenway.api;

/** Finds batches. Only administrators see any. */
public interface BatchQuery extends Query<BatchQuery, Batch> {
  BatchQuery batchId(String batchId);

  BatchQuery orderByStartTime();
}
