package org.tokenway.spi;

import java.util.Set;

/** Supplies users' groups from the application's own directory, in place of the engine's tables. */
@FunctionalInterface
public interface GroupProvider {
  /** Returns the ids of the user's groups; none for an unknown user. */
  Set<String> getGroupIds(String userId);
}
