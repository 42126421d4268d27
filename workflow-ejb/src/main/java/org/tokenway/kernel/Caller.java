package org.tokenway.kernel;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.NotAllowedException;
import org.tokenway.spi.GroupProvider;

/** The one on whose behalf a command runs. */
public final class Caller {
  private final @Nullable String userId;
  private final boolean trusted;
  private final GroupProvider directory;
  private @Nullable Set<String> groups;

  /**
   * Describes a caller.
   *
   * @param userId the user whom history names, if any
   * @param trusted whether the call is the application's own, which is not checked
   * @param directory asked at most once, and only if a check needs the user's groups
   */
  public Caller(@Nullable String userId, boolean trusted, GroupProvider directory) {
    this.userId = userId;
    this.trusted = trusted;
    this.directory = directory;
  }

  public @Nullable String userId() {
    return userId;
  }

  public boolean is(@Nullable String user) {
    return user != null && user.equals(userId);
  }

  public Set<String> groups() {
    if (groups == null) {
      groups = userId == null ? Set.of() : directory.getGroupIds(userId);
    }
    return groups;
  }

  /** Returns any user's groups. */
  public Set<String> groupsOf(String user) {
    return is(user) ? groups() : directory.getGroupIds(user);
  }

  /** Tells whether the caller may see and do everything. */
  public boolean isAdmin() {
    return trusted || groups().contains(IdentityService.ADMIN_GROUP);
  }

  public void requireAdmin(String action) {
    if (!isAdmin()) {
      throw refusal(action + ": that needs the group '" + IdentityService.ADMIN_GROUP + "'");
    }
  }

  public NotAllowedException refusal(String action) {
    return new NotAllowedException("User '" + userId + "' may not " + action);
  }
}
