package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.kernel.port.DefinitionStore;

/** A process instance as the API shows it, copied from its state or its row. */
public record InstanceView(
    ExecutionId id,
    String getProcessDefinitionId,
    InstanceState process,
    long start,
    @Nullable Long end,
    @Nullable String getDeleteReason,
    boolean isSuspended)
    implements HistoricProcessInstance {

  public static InstanceView of(ExecutionState state) {
    return new InstanceView(
        state.id,
        state.definitionId,
        requireNonNull(state.process),
        state.startTime,
        state.endTime,
        state.cancelReason,
        state.suspended);
  }

  @Override
  public String getId() {
    return id.toString();
  }

  @Override
  public String getProcessDefinitionKey() {
    return DefinitionStore.keyOf(getProcessDefinitionId);
  }

  @Override
  public @Nullable String getBusinessKey() {
    return process.businessKey();
  }

  @Override
  public String getRootProcessInstanceId() {
    return id.root();
  }

  @Override
  public @Nullable String getSuperProcessInstanceId() {
    return process.caller() == null ? null : id.withNumber(process.caller()).toString();
  }

  @Override
  public Instant getStartTime() {
    return Instant.ofEpochMilli(start);
  }

  @Override
  public @Nullable String getStartUserId() {
    return process.startUser();
  }

  @Override
  public boolean isEnded() {
    return end != null;
  }

  @Override
  public @Nullable Instant getEndTime() {
    return end == null ? null : Instant.ofEpochMilli(end);
  }

  @Override
  public @Nullable Long getDurationInMillis() {
    return end == null ? null : end - start;
  }

  @Override
  public String toString() {
    return "ProcessInstance[" + id + "]";
  }
}
