package org.tokenway.store.query;

import org.tokenway.api.Batch;
import org.tokenway.api.BatchQuery;
import org.tokenway.store.row.BatchRow;
import org.tokenway.store.sql.Clause;

/** Finds batches. */
final class Batches extends TableQuery<BatchQuery, Batch, BatchRow> implements BatchQuery {
  Batches(SqlQueries queries) {
    super(queries, BatchRow.class, "tw_batch", BY_ID);
  }

  @Override
  Clause visible(Search search) {
    return Clause.of("false");
  }

  @Override
  Batch result(BatchRow row, Search search) {
    return row;
  }

  @Override
  public BatchQuery batchId(String batchId) {
    return where("e.id = ?", batchId);
  }

  @Override
  public BatchQuery orderByStartTime() {
    return orderBy("e.start_time");
  }
}
