package org.tokenway.spi;

import org.tokenway.api.DelegateExecution;

/** Runs a Fire Workflow task in the application's own way. */
@FunctionalInterface
public interface TaskInstanceRunner {
  /** Returns true if it has done the task's work, and false to leave that to the engine. */
  boolean run(DelegateExecution task);
}
