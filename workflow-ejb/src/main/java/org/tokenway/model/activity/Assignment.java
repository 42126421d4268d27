package org.tokenway.model.activity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who does a user task, from vendor attributes, {@code humanPerformer} and {@code potentialOwner}.
 * Each entry is an id or an expression; lists are already split at the commas outside expressions.
 */
public record Assignment(
    @Nullable String assignee,
    @Nullable String owner,
    List<String> candidateUsers,
    List<String> candidateGroups) {

  public static final Assignment NONE = new Assignment(null, null, List.of(), List.of());

  public Assignment {
    candidateUsers = List.copyOf(candidateUsers);
    candidateGroups = List.copyOf(candidateGroups);
  }

  public static Assignment toUser(String assignee) {
    return new Assignment(assignee, null, List.of(), List.of());
  }

  public static Assignment toGroups(String... groups) {
    return new Assignment(null, null, List.of(), List.of(groups));
  }
}
