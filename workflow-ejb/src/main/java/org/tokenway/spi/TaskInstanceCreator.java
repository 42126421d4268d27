package org.tokenway.spi;

import org.tokenway.api.DelegateExecution;

/**
 * Prepares each run of a Fire Workflow task, such as by making the application's own record of it.
 */
@FunctionalInterface
public interface TaskInstanceCreator {
  void create(DelegateExecution task);
}
