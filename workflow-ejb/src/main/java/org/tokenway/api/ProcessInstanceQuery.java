package org.tokenway.api;

/** Finds running process instances. */
public interface ProcessInstanceQuery
    extends InstanceFilters<ProcessInstanceQuery, ProcessInstance> {
  ProcessInstanceQuery active();

  ProcessInstanceQuery suspended();
}
