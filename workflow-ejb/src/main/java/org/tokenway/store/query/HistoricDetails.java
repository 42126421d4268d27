package org.tokenway.store.query;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricDetail.Kind;
import org.tokenway.api.HistoricDetailQuery;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.row.TrailEntry;
import org.tokenway.store.row.TrailRow;

/** Finds flows, changes of variables and operations in the trail. */
final class HistoricDetails
    extends UnpackingQuery<HistoricDetailQuery, HistoricDetail, HistoricDetails.Line, TrailRow>
    implements HistoricDetailQuery {
  record Line(
      long position,
      ExecutionId instance,
      @Nullable String getUserId,
      TrailEntry.Detail entry,
      ValueCodec codec)
      implements HistoricDetail {
    @Override
    public Kind getKind() {
      return entry.kind();
    }

    @Override
    public String getName() {
      return entry.name();
    }

    @Override
    public @Nullable Object getValue() {
      return entry.value() == null
          ? operation().map(Operation::argument).orElse(null)
          : codec.decode(entry.name(), entry.value().encoded());
    }

    @Override
    public @Nullable String getReason() {
      return operation().map(Operation::reason).orElse(null);
    }

    @Override
    public @Nullable String getOnBehalfOf() {
      return operation().map(Operation::onBehalfOf).orElse(null);
    }

    @Override
    public @Nullable String getActivityId() {
      return entry.activityId();
    }

    @Override
    public @Nullable String getActivityName() {
      return entry.activityName();
    }

    private Optional<Operation> operation() {
      return Optional.ofNullable(entry.operation());
    }

    @Override
    public String getProcessInstanceId() {
      return instance.toString();
    }

    @Override
    public String getExecutionId() {
      return instance.withNumber(entry.execution()).toString();
    }

    @Override
    public Instant getTime() {
      return Instant.ofEpochMilli(entry.time());
    }
  }

  HistoricDetails(SqlQueries queries) {
    super(queries, TrailRow.class, "tw_trail", Comparator.comparingLong(Line::position));
  }

  @Override
  Unpacker<TrailRow, Line> unpacker() {
    var position = new AtomicLong();
    return (row, results) -> {
      for (TrailEntry entry : row.entries()) {
        if (entry instanceof TrailEntry.Detail detail) {
          results.accept(
              new Line(
                  position.incrementAndGet(),
                  row.instanceId(),
                  row.userId(),
                  detail,
                  queries.codec()));
        }
      }
    };
  }

  /** Keeps the cause of a failure from all but administrators. */
  @Override
  HistoricDetail complete(Line line, Search search) {
    TrailEntry.Detail entry = line.entry();
    if (entry.operation() == null
        || !entry.name().equals(Operation.JOB_FAILED)
        || search.context().caller().isAdmin()) {
      return line;
    }
    var discreet =
        new TrailEntry.Detail(
            entry.kind(),
            entry.execution(),
            entry.time(),
            entry.name(),
            null,
            entry.activityId(),
            entry.activityName(),
            null);
    return new Line(line.position(), line.instance(), line.getUserId(), discreet, line.codec());
  }

  @Override
  public HistoricDetailQuery processInstanceId(String id) {
    return whereId("instance_seq", id);
  }

  @Override
  public HistoricDetailQuery userId(String userId) {
    return where("e.user_id = ?", userId);
  }

  @Override
  public HistoricDetailQuery variableUpdates() {
    return keep(line -> line.getKind() != Kind.FLOW_TAKEN && line.getKind() != Kind.OPERATION);
  }

  @Override
  public HistoricDetailQuery operations() {
    return keep(Line::getKind, Kind.OPERATION);
  }

  @Override
  public HistoricDetailQuery orderByTime() {
    return orderBy(Line::getTime);
  }
}
