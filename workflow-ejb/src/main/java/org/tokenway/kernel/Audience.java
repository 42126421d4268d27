package org.tokenway.kernel;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whose tasks a user sees.
 *
 * @param user the user
 * @param groupsByUser the user, then those for whom the user is the substitute now, with their
 *     groups
 */
public record Audience(String user, Map<String, Set<String>> groupsByUser) {
  /** Returns those for whom the user is the substitute. */
  public Stream<String> absent() {
    return groupsByUser.keySet().stream().skip(1);
  }
}
