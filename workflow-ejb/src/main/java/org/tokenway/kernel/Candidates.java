package org.tokenway.kernel;

import java.util.Collections;
import java.util.Set;

/**
 * The users and groups to whom something is offered.
 *
 * @param users user ids
 * @param groups group ids
 */
public record Candidates(Set<String> users, Set<String> groups) {
  public static final Candidates NONE = new Candidates(Set.of(), Set.of());

  public Candidates {
    users = Collections.unmodifiableSet(users);
    groups = Collections.unmodifiableSet(groups);
  }

  public boolean isEmpty() {
    return users.isEmpty() && groups.isEmpty();
  }

  /** Tells whether the caller is among them, by name or through a group. */
  public boolean include(Caller caller) {
    return users.stream().anyMatch(caller::is)
        || (!groups.isEmpty() && !Collections.disjoint(groups, caller.groups()));
  }
}
