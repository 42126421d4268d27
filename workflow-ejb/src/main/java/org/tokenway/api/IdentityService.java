package org.tokenway.api;

import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps users and groups, and says on whose behalf calls are made. Changing users and groups is for
 * administrators. Ids are case-sensitive.
 */
public interface IdentityService {
  /** The group whose members may deploy, operate and manage users. */
  String ADMIN_GROUP = "tokenway-admin";

  /** The fewest characters that a password may have. */
  int MIN_PASSWORD_LENGTH = 8;

  /** Makes this thread's calls those of a user, until the request ends or null is given. */
  void setAuthenticatedUserId(@Nullable String userId);

  /** Returns the user set with {@link #setAuthenticatedUserId}, or else the one signed in. */
  @Nullable String getAuthenticatedUserId();

  /**
   * Runs work as the application's own, with no permission checks. History still names the user.
   */
  <T extends @Nullable Object> T runAsSystem(Supplier<T> work);

  /** Does the same as {@link #runAsSystem(Supplier)}, for work without a result. */
  void runAsSystem(Runnable work);

  /** Returns a user that is not stored until {@link #saveUser} is called. */
  default User newUser(String userId) {
    return new User(userId);
  }

  /**
   * Adds a user, who cannot sign in without a password.
   *
   * @throws InvalidArgumentException if the id is taken, or the password is too short
   */
  void createUser(User user, @Nullable String password);

  /**
   * Adds a user, or replaces the details of one. The password stays as it is, and so does the
   * locale if none is given.
   */
  void saveUser(User user);

  /** Removes a user and the user's memberships. An unknown id is ignored. */
  void deleteUser(String userId);

  /** Replaces a user's password with one of at least eight characters. */
  void setPassword(String userId, String password);

  /**
   * Replaces the password of the user who is signed in.
   *
   * @throws NotAllowedException if the old one is wrong
   * @throws InvalidArgumentException if the new one is too short
   */
  void changePassword(String oldPassword, String newPassword);

  /**
   * Returns a value that changes whenever a user's password does and tells nothing of it, or null
   * for an unknown user. For that user, and for administrators.
   */
  @Nullable String getPasswordStamp(String userId);

  /**
   * Keeps the language of a stored user, and ignores any other. For that user, and for
   * administrators.
   */
  void setLocale(String userId, @Nullable Locale locale);

  /** Tells whether the user exists and has that password. Needs nobody to be signed in. */
  boolean checkPassword(@Nullable String userId, @Nullable String password);

  /** Returns a group that is not stored until {@link #saveGroup} is called. */
  default Group newGroup(String groupId) {
    return new Group(groupId);
  }

  void saveGroup(Group group);

  /** Removes a group and its memberships. An unknown id is ignored. */
  void deleteGroup(String groupId);

  /** Adds a user to a group, unless the user is in it already. */
  void createMembership(String userId, String groupId);

  void deleteMembership(String userId, String groupId);

  /**
   * Returns the groups that permission checks use: the application's if it supplies them, else the
   * stored ones. A user may ask only for the user's own.
   */
  Set<String> getGroupIds(String userId);

  UserQuery createUserQuery();

  GroupQuery createGroupQuery();
}
