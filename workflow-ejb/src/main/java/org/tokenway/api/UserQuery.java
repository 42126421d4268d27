package org.tokenway.api;

/** Finds stored users. Everybody who is signed in sees them all, so as to hand tasks on. */
public interface UserQuery extends Query<UserQuery, User> {
  UserQuery userId(String userId);

  UserQuery userEmail(String email);

  UserQuery memberOfGroup(String groupId);

  UserQuery orderByUserId();

  UserQuery orderByUserLastName();
}
