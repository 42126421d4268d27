package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A running element, as the code that its model calls sees it. Valid only during that call. */
public interface DelegateExecution extends VariableScope {
  String getId();

  /** Returns the id of the enclosing execution; null for a process instance. */
  @Nullable String getParentId();

  String getProcessInstanceId();

  String getProcessDefinitionId();

  @Nullable String getProcessBusinessKey();

  /** The same, under the name that models written for Activiti 5 and Camunda use. */
  default @Nullable String getBusinessKey() {
    return getProcessBusinessKey();
  }

  /** The same, under the name that models written for Flowable use. */
  default @Nullable String getProcessInstanceBusinessKey() {
    return getProcessBusinessKey();
  }

  /** Returns the id of the element: of the process itself for a process instance. */
  String getCurrentActivityId();

  @Nullable String getCurrentActivityName();

  /** Returns the id of the sequence flow by which the token came, or is coming. */
  @Nullable String getCurrentTransitionId();

  /** Returns the event that a listener is being told of; null outside a listener. */
  @Nullable String getEventName();

  /** Returns the engine that runs it. Calls on it join the current command. */
  ProcessEngine getEngineServices();
}
