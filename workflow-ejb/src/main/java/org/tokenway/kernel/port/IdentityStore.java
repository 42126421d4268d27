package org.tokenway.kernel.port;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tokenway.api.Group;
import org.tokenway.api.Substitute;
import org.tokenway.api.User;

/** Keeps users, groups and memberships. */
public interface IdentityStore {
  /** Makes other transactions, on any node, wait before they change identities. */
  void lock();

  boolean hasUser(String userId);

  boolean hasGroup(String groupId);

  void save(User user);

  void save(Group group);

  void deleteUser(String userId);

  void deleteGroup(String groupId);

  Optional<String> passwordHash(String userId);

  void setPasswordHash(String userId, String hash);

  void setMember(String userId, String groupId, boolean member);

  Set<String> groupIds(String userId);

  /** Returns the members of a group, in the order of their ids. */
  List<String> members(String groupId);

  void setSubstitute(String userId, String substituteId, Instant from, Instant until);

  void removeSubstitute(String userId);

  Optional<Substitute> substituteOf(String userId);

  /** Returns the users for whom somebody is the substitute at a time. */
  List<String> absentFor(String substituteId, long time);
}
