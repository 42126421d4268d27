package org.tokenway.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a message, and the instances that it is for. Suspended instances receive nothing. */
public interface MessageCorrelationBuilder {
  MessageCorrelationBuilder processInstanceId(String processInstanceId);

  /** Narrows by business key. An instance that the message starts is given this key. */
  MessageCorrelationBuilder processInstanceBusinessKey(String businessKey);

  MessageCorrelationBuilder processInstanceVariableEquals(String name, @Nullable Object value);

  /** Adds a variable that the message brings. */
  MessageCorrelationBuilder setVariable(String name, @Nullable Object value);

  MessageCorrelationBuilder setVariables(Map<String, ?> variables);

  /**
   * Delivers the message to the one execution that matches or, if none does and no instance id was
   * given, to its start event.
   *
   * @return the instance that received it
   * @throws ObjectNotFoundException if nothing matches
   * @throws ProcessEngineException if several executions match
   */
  ProcessInstance correlate();

  /**
   * Delivers the message to every execution that matches, and returns how many did. Starts nothing.
   */
  int correlateAll();
}
