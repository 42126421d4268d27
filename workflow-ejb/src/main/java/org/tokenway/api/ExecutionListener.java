package org.tokenway.api;

/** Is told when an element starts or ends, or a sequence flow is taken. */
@FunctionalInterface
public interface ExecutionListener {
  String EVENTNAME_START = "start";

  /** The element completed or was cancelled. */
  String EVENTNAME_END = "end";

  String EVENTNAME_TAKE = "take";

  void notify(DelegateExecution execution) throws Exception;
}
