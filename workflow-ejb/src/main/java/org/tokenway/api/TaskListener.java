package org.tokenway.api;

/** Is told what happens to a user task. */
@FunctionalInterface
public interface TaskListener {
  /** The task exists, with all that its model gives it. Always the first event. */
  String EVENTNAME_CREATE = "create";

  /** The assignee changed, or the new task has one. */
  String EVENTNAME_ASSIGNMENT = "assignment";

  String EVENTNAME_COMPLETE = "complete";

  /** The task is cancelled. */
  String EVENTNAME_DELETE = "delete";

  /** In a model: every one of the events. */
  String EVENTNAME_ALL_EVENTS = "all";

  void notify(DelegateTask task);
}
