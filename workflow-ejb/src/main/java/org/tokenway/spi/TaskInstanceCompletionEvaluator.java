package org.tokenway.spi;

import org.tokenway.api.DelegateExecution;

/** Decides when a Fire Workflow task is complete. */
@FunctionalInterface
public interface TaskInstanceCompletionEvaluator {
  /**
   * Is asked each time that a work item, the tool or the subflow has finished. True cancels the
   * work items that are still open. After false with none open, the task waits for {@code
   * RuntimeService.trigger}.
   *
   * @param openWorkItems how many are still open
   */
  boolean isComplete(DelegateExecution task, int openWorkItems);
}
