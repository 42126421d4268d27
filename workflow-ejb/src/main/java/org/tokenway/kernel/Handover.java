package org.tokenway.kernel;

import java.util.Set;

/**
 * A task has come to rest with people who did not have it when the command began.
 *
 * @param task the task, which is open
 * @param to its new assignee or, if it has none, those to whom it is newly offered
 */
public record Handover(ActiveTask task, Candidates to) {

  /** Names all who have a task, or are offered it. */
  public static Handover of(ActiveTask task) {
    String assignee = task.getAssignee();
    return new Handover(
        task, assignee == null ? task.candidates() : new Candidates(Set.of(assignee), Set.of()));
  }
}
