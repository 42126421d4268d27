package org.tokenway.store.query;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricActivityInstance;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.store.row.TrailEntry;

/** A run of an activity as the API shows it. */
record ActivityView(ExecutionId instance, String getProcessDefinitionId, TrailEntry.Activity entry)
    implements HistoricActivityInstance {
  @Override
  public String getId() {
    return instance.withNumber(entry.execution()).toString();
  }

  @Override
  public String getActivityId() {
    return entry.nodeId();
  }

  @Override
  public @Nullable String getActivityName() {
    return entry.name();
  }

  @Override
  public String getActivityType() {
    return entry.type();
  }

  @Override
  public String getProcessInstanceId() {
    return instance.toString();
  }

  @Override
  public @Nullable String getTaskId() {
    return entry.hasTask() ? getId() : null;
  }

  @Override
  public @Nullable String getAssignee() {
    return entry.assignee();
  }

  @Override
  public Instant getStartTime() {
    return Instant.ofEpochMilli(entry.startTime());
  }

  @Override
  public @Nullable Instant getEndTime() {
    return entry.endTime() == null ? null : Instant.ofEpochMilli(entry.endTime());
  }

  @Override
  public @Nullable Long getDurationInMillis() {
    return entry.endTime() == null ? null : entry.endTime() - entry.startTime();
  }

  @Override
  public @Nullable String getDeleteReason() {
    return entry.cancelReason();
  }
}
