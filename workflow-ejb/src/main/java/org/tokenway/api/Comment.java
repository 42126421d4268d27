package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A remark on a task or instance. It is a line of the audit trail, and so cannot be changed. */
public interface Comment {
  @Nullable String getUserId();

  Instant getTime();

  String getProcessInstanceId();

  @Nullable String getTaskId();

  String getFullMessage();
}
