package org.tokenway.benchmark.engine;

import org.jspecify.annotations.Nullable;

/** What an engine remembers. */
public interface History {
  long countEnded(String processKey);

  boolean hasEnded(String instanceId);

  long countVariables(String instanceId);

  @Nullable Object variable(String instanceId, String name);

  long countServiceTasks(String instanceId);

  long countEndedTasks(String instanceId);
}
