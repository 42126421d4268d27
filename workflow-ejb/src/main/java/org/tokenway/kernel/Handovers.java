package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out whose hands a command has put tasks in, if anybody wants to know. */
final class Handovers {
  /** Who had a task, and to whom it was offered while nobody had it. */
  private record Before(@Nullable String assignee, Set<String> users, Set<String> groups) {}

  private final @Nullable Consumer<Handover> listener;
  private final Map<ActiveTask, Before> changed = new LinkedHashMap<>();

  Handovers(@Nullable Consumer<Handover> listener) {
    this.listener = listener;
  }

  /** To be called before a task gets another assignee or one more candidate. */
  void beforeChange(ActiveTask task) {
    if (listener != null && !changed.containsKey(task)) {
      Candidates offered = task.getAssignee() == null ? task.candidates() : Candidates.NONE;
      changed.put(
          task,
          new Before(
              task.getAssignee(), Set.copyOf(offered.users()), Set.copyOf(offered.groups())));
    }
  }

  void announce() {
    changed.forEach(
        (task, before) -> {
          Candidates to = newcomers(task, before);
          if (task.details().endTime == null && !to.isEmpty()) {
            requireNonNull(listener).accept(new Handover(task, to));
          }
        });
    changed.clear();
  }

  private static Candidates newcomers(ActiveTask task, Before before) {
    String assignee = task.getAssignee();
    if (assignee != null) {
      return assignee.equals(before.assignee()) ? Candidates.NONE : Handover.of(task).to();
    }
    var users = new LinkedHashSet<>(task.getCandidateUsers());
    var groups = new LinkedHashSet<>(task.getCandidateGroups());
    users.removeAll(before.users());
    groups.removeAll(before.groups());
    return new Candidates(users, groups);
  }
}
