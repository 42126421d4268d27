package org.tokenway.web.operate;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;

/** A batch, as pages show it. Its type and state are keys of texts. */
public record BatchRow(
    String id,
    String type,
    String state,
    @Nullable String definitionId,
    @Nullable String userId,
    @Nullable String reason,
    Instant started,
    long total,
    long succeeded,
    long failed) {
  static BatchRow of(Batch batch, Processes processes, People people) {
    String definitionId = batch.getProcessDefinitionId();
    String state =
        switch (batch.getState()) {
          case RUNNING -> "running";
          case FINISHED -> "ended";
          case CANCELLED -> "cancelled";
        };
    return new BatchRow(
        batch.getId(),
        batch.getType().name(),
        state,
        definitionId == null ? null : processes.expect(definitionId),
        people.expect(batch.getUserId()),
        batch.getReason(),
        batch.getStartTime(),
        batch.getTotal(),
        batch.getSucceeded(),
        batch.getFailed());
  }

  public int percent() {
    return state.equals("ended")
        ? 100
        : (int) Math.min(100, 100 * (succeeded + failed) / Math.max(1, total));
  }
}
