package org.tokenway.spi;

import java.util.Collection;
import org.tokenway.api.DelegateExecution;

/** Finds the actors of a Fire Workflow FORM task. */
@FunctionalInterface
public interface AssignmentHandler {
  /**
   * Returns the ids of the users who are to do the task: at least one.
   *
   * @param performer the name of the task's performer, such as a role
   */
  Collection<String> assign(DelegateExecution task, String performer);
}
