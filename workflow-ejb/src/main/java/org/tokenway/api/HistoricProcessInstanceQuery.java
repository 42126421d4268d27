package org.tokenway.api;

import java.time.Instant;

/** Finds process instances, running and ended. */
public interface HistoricProcessInstanceQuery
    extends InstanceFilters<HistoricProcessInstanceQuery, HistoricProcessInstance> {
  HistoricProcessInstanceQuery finished();

  HistoricProcessInstanceQuery unfinished();

  HistoricProcessInstanceQuery finishedAfter(Instant time);

  HistoricProcessInstanceQuery finishedBefore(Instant time);

  /** Keeps the instances that were cancelled. */
  HistoricProcessInstanceQuery deleted();

  HistoricProcessInstanceQuery notDeleted();

  HistoricProcessInstanceQuery orderByProcessInstanceEndTime();

  HistoricProcessInstanceQuery orderByProcessInstanceDuration();
}
