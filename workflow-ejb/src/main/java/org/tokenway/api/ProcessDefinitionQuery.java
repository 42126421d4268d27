package org.tokenway.api;

import java.util.Set;

/** Finds process definitions. A user sees those that the user may start. */
public interface ProcessDefinitionQuery extends Query<ProcessDefinitionQuery, ProcessDefinition> {
  ProcessDefinitionQuery processDefinitionId(String processDefinitionId);

  ProcessDefinitionQuery processDefinitionIds(Set<String> processDefinitionIds);

  ProcessDefinitionQuery processDefinitionKey(String key);

  ProcessDefinitionQuery processDefinitionName(String name);

  /** Takes a pattern as {@link TaskFilters} describes it. */
  ProcessDefinitionQuery processDefinitionKeyLike(String pattern);

  /** Takes a pattern as {@link TaskFilters} describes it. */
  ProcessDefinitionQuery processDefinitionNameLike(String pattern);

  ProcessDefinitionQuery processDefinitionVersion(Integer version);

  ProcessDefinitionQuery deploymentId(String deploymentId);

  /** Keeps the highest version of each key. */
  ProcessDefinitionQuery latestVersion();

  /** Keeps the executable definitions that are not suspended and that the user may start. */
  ProcessDefinitionQuery startableByUser(String userId);

  ProcessDefinitionQuery active();

  ProcessDefinitionQuery suspended();

  ProcessDefinitionQuery orderByProcessDefinitionKey();

  ProcessDefinitionQuery orderByProcessDefinitionName();

  ProcessDefinitionQuery orderByProcessDefinitionVersion();
}
