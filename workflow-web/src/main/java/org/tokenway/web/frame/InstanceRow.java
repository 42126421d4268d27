package org.tokenway.web.frame;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricProcessInstance;

/** A process instance, as lists and headings show it. */
public record InstanceRow(
    String id,
    String definitionId,
    @Nullable String reference,
    @Nullable String requester,
    Instant started,
    @Nullable Instant ended,
    String status) {
  public static InstanceRow of(
      HistoricProcessInstance instance, Processes processes, People people) {
    return new InstanceRow(
        instance.getId(),
        processes.expect(instance.getProcessDefinitionId()),
        instance.getBusinessKey(),
        people.expect(instance.getStartUserId()),
        instance.getStartTime(),
        instance.getEndTime(),
        instance.isSuspended() && !instance.isEnded()
            ? "suspended"
            : status(instance.getEndTime(), instance.getDeleteReason()));
  }

  /** Returns the key of the text and style that show how far an instance or a step is. */
  public static String status(@Nullable Instant endTime, @Nullable String deleteReason) {
    if (endTime == null) {
      return "running";
    }
    return deleteReason == null ? "ended" : "cancelled";
  }
}
