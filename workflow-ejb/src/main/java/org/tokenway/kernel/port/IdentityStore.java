package org.tokenway.kernel.port;

import java.util.Optional;
import java.util.Set;
import org.tokenway.api.Group;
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
}
