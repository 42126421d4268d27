package org.tokenway.api;

/** Finds stored groups. Everybody who is signed in sees them all. */
public interface GroupQuery extends Query<GroupQuery, Group> {
  GroupQuery groupId(String groupId);

  GroupQuery groupMember(String userId);

  GroupQuery orderByGroupId();

  GroupQuery orderByGroupName();
}
