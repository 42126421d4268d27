package org.tokenway.api;

/** Reads audit trails, each in the order in which it was written. */
public interface HistoricDetailQuery extends Query<HistoricDetailQuery, HistoricDetail> {
  HistoricDetailQuery processInstanceId(String processInstanceId);

  HistoricDetailQuery userId(String userId);

  /** Keeps the lines that set or remove a variable. */
  HistoricDetailQuery variableUpdates();

  /** Keeps the lines that record a call, such as a claim or a cancellation. */
  HistoricDetailQuery operations();

  HistoricDetailQuery orderByTime();
}
