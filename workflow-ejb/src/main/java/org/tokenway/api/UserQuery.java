package org.tokenway.api;

import java.util.Set;

/** Finds stored users. Everybody who is signed in sees them all, so as to hand tasks on. */
public interface UserQuery extends Query<UserQuery, User> {
  UserQuery userId(String userId);

  UserQuery userIds(Set<String> userIds);

  /** Keeps the users who have each word of a text, in any letter case, in their id or name. */
  UserQuery userMatches(String text);

  UserQuery userEmail(String email);

  UserQuery memberOfGroup(String groupId);

  UserQuery orderByUserId();

  UserQuery orderByUserLastName();
}
