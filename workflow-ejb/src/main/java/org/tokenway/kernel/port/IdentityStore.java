package org.tokenway.kernel.port;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.Substitute;
import org.tokenway.api.User;
import org.tokenway.kernel.Candidates;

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

  /** Returns a user's password hash, which is empty text for one who has no password. */
  Optional<String> passwordState(String userId);

  Optional<User> user(String userId);

  void setLocale(String userId, @Nullable Locale locale);

  /**
   * Finds those of the users, of the groups' members and of their substitutes who have an address,
   * in the order of their ids.
   *
   * @param except users who are left out, and bring in no substitute
   */
  List<User> recipients(Candidates among, Set<String> except, long time, int most);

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
