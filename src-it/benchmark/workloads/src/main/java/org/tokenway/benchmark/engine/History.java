package org.tokenway.benchmark.engine;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an engine remembers. */
public interface History {
  long countEnded(String processKey);

  boolean hasEnded(String instanceId);

  long countVariables(String instanceId);

  @Nullable Object variable(String instanceId, String name);

  long countServiceTasks(String instanceId);

  long countEndedTasks(String instanceId);

  /** Returns when the last instances of a process ended, latest first. */
  List<Instant> lastEnds(String processKey, int size);

  /** Returns the ids of the tasks that a user completed last. */
  List<String> lastCompletedBy(String userId, int size);

  List<String> instancesByVariable(String processKey, String name, Object value);

  /** Lists the activities of an instance in their order, and returns the type of each. */
  List<String> activityTypes(String instanceId);

  void remove(String instanceId);

  /** Removes ended instances in the fastest way that the engine has. */
  void removeAll(List<String> instanceIds);
}
