package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A file that belongs to a process instance. */
public interface Attachment {
  String getId();

  String getName();

  @Nullable String getDescription();

  /** Returns the media type as it was given, which nothing has verified. */
  @Nullable String getType();

  long getSize();

  String getProcessInstanceId();

  @Nullable String getTaskId();

  @Nullable String getUserId();

  Instant getTime();
}
