package org.tokenway.kernel.port;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;

/** Tells an operator what waits, from the rows alone and with no lock. It checks no caller. */
public interface Overview {
  /**
   * An execution that may wait for something.
   *
   * @param state the execution
   * @param since when it began to hold up its instance; null for a scope, or an event that watches
   */
  record Waiting(ExecutionState state, @Nullable Long since) {}

  /**
   * All that waits at one node.
   *
   * @param nodeId the node
   * @param waiting how many wait
   * @param incidents how many of those are incidents
   * @param averageSince when they began to, on average
   * @param earliest when the first of them did
   */
  record Crowd(String nodeId, long waiting, long incidents, long averageSince, long earliest) {}

  /**
   * Loads the executions that hold up an instance and those that it called, so many at most and the
   * oldest first. If there are fewer, all its other executions follow.
   */
  List<Waiting> waiting(ExecutionId instance, int most);

  Map<String, Long> runningInstances(Collection<String> definitionIds);

  List<Crowd> crowds(String definitionId);
}
