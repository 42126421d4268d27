package org.tokenway.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What waits now at one element of a definition, over all its instances. */
public interface ActivityStatistics {
  String getActivityId();

  @Nullable String getActivityName();

  /** Returns how many tasks or other tokens wait there, incidents included. */
  long getWaiting();

  long getIncidents();

  /** Returns for how long they have waited so far, on average. */
  Duration getAverageWait();

  Duration getLongestWait();
}
