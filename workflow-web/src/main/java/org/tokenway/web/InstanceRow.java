package org.tokenway.web;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricProcessInstance;

/** A process instance, as the history pages show it. */
public record InstanceRow(
    String id,
    String process,
    @Nullable String reference,
    @Nullable String startedBy,
    Instant started,
    @Nullable Instant ended,
    String status)
    implements Serializable {
  static InstanceRow of(HistoricProcessInstance instance, ProcessNames processes) {
    return new InstanceRow(
        instance.getId(),
        processes.byId(instance.getProcessDefinitionId()),
        instance.getBusinessKey(),
        instance.getStartUserId(),
        instance.getStartTime(),
        instance.getEndTime(),
        status(instance.getEndTime(), instance.getDeleteReason()));
  }

  /** Returns the key of the text and style that show how far an instance or a step is. */
  static String status(@Nullable Instant endTime, @Nullable String deleteReason) {
    if (endTime == null) {
      return "running";
    }
    return deleteReason == null ? "ended" : "cancelled";
  }
}
