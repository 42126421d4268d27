package org.tokenway.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes an instance to start. Name its process by key or by id. */
public interface ProcessInstanceBuilder {
  /** Chooses the latest version of a process. */
  ProcessInstanceBuilder processDefinitionKey(String processDefinitionKey);

  ProcessInstanceBuilder processDefinitionId(String processDefinitionId);

  ProcessInstanceBuilder businessKey(@Nullable String businessKey);

  ProcessInstanceBuilder addVariable(String name, @Nullable Object value);

  ProcessInstanceBuilder addVariables(Map<String, ?> variables);

  /**
   * Makes the start safe to repeat. If the same user has started any version of the process with
   * this key, or is doing so at this moment, {@link #start} returns that instance and changes
   * nothing. The key is kept as long as the instance's history.
   */
  ProcessInstanceBuilder idempotencyKey(String key);

  ProcessInstance start();
}
