package org.tokenway.api;

import java.util.Set;

/** Finds stored groups. Everybody who is signed in sees them all. */
public interface GroupQuery extends Query<GroupQuery, Group> {
  GroupQuery groupId(String groupId);

  GroupQuery groupIds(Set<String> groupIds);

  GroupQuery groupMember(String userId);

  GroupQuery orderByGroupId();

  GroupQuery orderByGroupName();
}
