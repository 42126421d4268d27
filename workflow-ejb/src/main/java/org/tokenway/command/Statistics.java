package org.tokenway.command;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ActivityStatistics;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.Overview.Crowd;

/** What waits at one element, which may have several nodes. */
record Statistics(
    String getActivityId,
    @Nullable String getActivityName,
    long getWaiting,
    long getIncidents,
    Duration getAverageWait,
    Duration getLongestWait)
    implements ActivityStatistics {

  static List<ActivityStatistics> of(ProcessGraph graph, List<Crowd> crowds, long now) {
    return crowds.stream()
        .collect(Collectors.groupingBy(crowd -> Node.elementIdOf(crowd.nodeId())))
        .entrySet()
        .stream()
        .map(at -> of(at.getKey(), graph.nodes().get(at.getKey()), at.getValue(), now))
        .sorted(
            Comparator.comparingLong(ActivityStatistics::getWaiting)
                .reversed()
                .thenComparing(ActivityStatistics::getActivityId))
        .toList();
  }

  private static ActivityStatistics of(
      String id, @Nullable Node node, List<Crowd> crowds, long now) {
    long waiting = crowds.stream().mapToLong(Crowd::waiting).sum();
    long waited =
        crowds.stream().mapToLong(crowd -> (now - crowd.averageSince()) * crowd.waiting()).sum();
    long earliest = crowds.stream().mapToLong(Crowd::earliest).min().orElseThrow();
    return new Statistics(
        id,
        node == null ? null : node.name(),
        waiting,
        crowds.stream().mapToLong(Crowd::incidents).sum(),
        Duration.ofMillis(Math.max(0, waited / waiting)),
        Duration.ofMillis(Math.max(0, now - earliest)));
  }
}
