package org.tokenway.kernel;

import java.util.List;
import java.util.Set;

/**
 * Whose tasks a user sees.
 *
 * @param user the user
 * @param users the user, and those for whom the user is the substitute now
 * @param groups the groups of all of them
 */
public record Audience(String user, List<String> users, Set<String> groups) {}
