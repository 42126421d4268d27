package org.tokenway.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchFailure;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.store.row.BatchRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps batches. Their items never come into memory all at once. */
record JpaBatchStore(Sql sql, Entities entities) implements BatchStore {
  private static final int ROWS_AT_ONCE = 500;

  @Override
  public Batch add(String id, Order order, @Nullable String userId, long time, long total) {
    BatchRow row = BatchRow.of(id, order, userId, time, total);
    entities.change(manager -> manager.persist(row));
    return row;
  }

  @Override
  public Optional<Batch> lock(String batchId) {
    return sql.lock(BatchRow.class, Clause.of("tw_batch where id = ?", batchId)).map(row -> row);
  }

  @Override
  public long countAll(Order order) {
    return sql.number(
        Clause.format("select count(*) from {}", all(order.type(), order.definitionId())));
  }

  @Override
  public long listAll(Batch batch) {
    Clause insert =
        Clause.format(
            "insert into tw_batch_item (batch_id, seq, item_id) select {}, row_number() over (order by root_id, seq),"
                + " case when seq = 0 then root_id else concat(root_id, '-', seq) end from {}",
            Clause.of("cast(? as varchar)", batch.getId()),
            all(batch.getType(), batch.getProcessDefinitionId()));
    sql.execute(insert.text(), insert.values().toArray());
    return sql.number(
        Clause.of("select count(*) from tw_batch_item where batch_id = ?", batch.getId()));
  }

  private static Clause all(Batch.Type type, @Nullable String definitionId) {
    String incidents = "tw_element where due_time is not null and retries = 0";
    if (definitionId == null) {
      return Clause.of(incidents);
    }
    return type == Batch.Type.RETRY
        ? Clause.of(incidents + " and definition_id = ?", definitionId)
        : Clause.of(
            "tw_instance where node_id = ? and end_time is null and definition_id = ?",
            DefinitionStore.keyOf(definitionId),
            definitionId);
  }

  @Override
  public void append(String batchId, long last, List<String> itemIds) {
    for (int first = 0; first < itemIds.size(); first += ROWS_AT_ONCE) {
      var rows = new StringJoiner(", ");
      var values = new ArrayList<Object>();
      for (int index = first; index < Math.min(itemIds.size(), first + ROWS_AT_ONCE); index++) {
        rows.add("(?, ?, ?)");
        values.addAll(List.of(batchId, last + index + 1, itemIds.get(index)));
      }
      sql.execute(
          "insert into tw_batch_item (batch_id, seq, item_id) values " + rows, values.toArray());
    }
  }

  @Override
  public List<String> items(String batchId, long first, long last) {
    return sql.scalars(
        String.class,
        Clause.of(
            "select item_id from tw_batch_item where batch_id = ? and seq between ? and ? order by seq",
            batchId,
            first,
            last));
  }

  @Override
  public void fail(String batchId, long item, String message) {
    sql.execute(
        "update tw_batch_item set failure = ? where batch_id = ? and seq = ?",
        message,
        batchId,
        item);
  }

  @Override
  public void count(String batchId, long total, long succeeded, long failed) {
    sql.execute(
        "update tw_batch set total = total + ?, succeeded = succeeded + ?, failed = failed + ? where id = ?",
        total,
        succeeded,
        failed,
        batchId);
  }

  @Override
  public void end(String batchId, Batch.State state, long time) {
    sql.execute(
        "update tw_batch set state = ?, end_time = ? where id = ?", state.name(), time, batchId);
    sql.execute("delete from tw_batch_item where batch_id = ? and failure is null", batchId);
  }

  @Override
  public List<BatchFailure> failures(String batchId, int first, int most) {
    Clause select =
        Clause.of(
            "select item_id, failure from tw_batch_item where batch_id = ? and failure is not null order by seq limit ? offset ?",
            batchId,
            most,
            first);
    return sql.scalars(Object[].class, select).stream()
        .map(row -> new BatchFailure((String) row[0], (String) row[1]))
        .toList();
  }
}
