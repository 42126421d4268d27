package org.tokenway.api;

/** The work of a service task. It runs in the transaction of the call that reached the task. */
@FunctionalInterface
public interface JavaDelegate {
  /**
   * Does the work. Any exception but a {@link BpmnError} fails the call, and nothing of it remains.
   */
  void execute(DelegateExecution execution) throws Exception;
}
