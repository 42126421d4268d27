package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A process instance, as it was when it was read. */
public interface ProcessInstance {
  String getId();

  /** Returns the same as {@link #getId}. */
  default String getProcessInstanceId() {
    return getId();
  }

  String getProcessDefinitionId();

  String getProcessDefinitionKey();

  @Nullable String getBusinessKey();

  /** Returns the id of the outermost calling instance, or its own if nothing called it. */
  String getRootProcessInstanceId();

  /** Returns the id of the instance whose call activity started this one. */
  @Nullable String getSuperProcessInstanceId();

  Instant getStartTime();

  @Nullable String getStartUserId();

  boolean isEnded();

  boolean isSuspended();
}
