package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.kernel.port.BatchStore;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/** A batch. Only SQL changes one, so the entity is also the API's result. */
@Entity
@Table(name = "tw_batch")
public class BatchRow implements Batch {
  @Id
  @Column(name = "id")
  String id = "";

  @Column(name = "type")
  String type = "";

  @Column(name = "state")
  String state = State.RUNNING.name();

  @Column(name = "definition_id")
  @Nullable String definitionId;

  @Column(name = "target_id")
  @Nullable String targetId;

  @Column(name = "mappings")
  byte[] mappings = {};

  @Column(name = "user_id")
  @Nullable String userId;

  @Column(name = "reason")
  @Nullable String reason;

  @Column(name = "start_time")
  long startTime;

  @Column(name = "end_time")
  @Nullable Long endTime;

  @Column(name = "total")
  long total;

  @Column(name = "succeeded")
  long succeeded;

  @Column(name = "failed")
  long failed;

  public static BatchRow of(
      String id, BatchStore.Order order, @Nullable String userId, long time, long total) {
    var row = new BatchRow();
    row.id = id;
    row.type = order.type().name();
    row.definitionId = order.definitionId();
    row.targetId = order.targetId();
    ByteWriter out = Packed.writer();
    Packed.each(
        out,
        order.mappings().entrySet(),
        pair -> {
          out.writeString(pair.getKey());
          out.writeString(pair.getValue());
        });
    row.mappings = out.toByteArray();
    row.userId = userId;
    row.reason = order.reason();
    row.startTime = time;
    row.total = total;
    return row;
  }

  @Override
  public String getId() {
    return id;
  }

  @Override
  public Type getType() {
    return Type.valueOf(type);
  }

  @Override
  public State getState() {
    return State.valueOf(state);
  }

  @Override
  public @Nullable String getProcessDefinitionId() {
    return definitionId;
  }

  @Override
  public @Nullable String getTargetProcessDefinitionId() {
    return targetId;
  }

  @Override
  public Map<String, String> getActivityMappings() {
    var pairs = new LinkedHashMap<String, String>();
    ByteReader in = Packed.reader(mappings);
    Packed.repeat(in, () -> pairs.put(in.readString(), in.readString()));
    return Collections.unmodifiableMap(pairs);
  }

  @Override
  public @Nullable String getUserId() {
    return userId;
  }

  @Override
  public @Nullable String getReason() {
    return reason;
  }

  @Override
  public Instant getStartTime() {
    return Instant.ofEpochMilli(startTime);
  }

  @Override
  public @Nullable Instant getEndTime() {
    return endTime == null ? null : Instant.ofEpochMilli(endTime);
  }

  @Override
  public long getTotal() {
    return total;
  }

  @Override
  public long getSucceeded() {
    return succeeded;
  }

  @Override
  public long getFailed() {
    return failed;
  }

  @Override
  public String toString() {
    return "Batch[" + id + ", " + type + ", " + state + "]";
  }
}
