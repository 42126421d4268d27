package org.tokenway.identity;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.GroupQuery;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.User;
import org.tokenway.api.UserQuery;
import org.tokenway.command.chain.Callers;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.IdentityStore;
import org.tokenway.kernel.port.Queries;

/**
 * The identity service. Passwords are hashed before any lock is taken, since that is slow by
 * design.
 */
public final class IdentityCommands implements IdentityService {
  private static final String USER_ID = "The id of a user";
  private static final String GROUP_ID = "The id of a group";

  private final CommandExecutor commands;
  private final Queries queries;
  private final Callers callers;
  private final Passwords passwords = new Passwords();

  public IdentityCommands(CommandExecutor commands, Queries queries, Callers callers) {
    this.commands = commands;
    this.queries = queries;
    this.callers = callers;
  }

  @Override
  public void setAuthenticatedUserId(@Nullable String userId) {
    callers.setUserId(userId == null ? null : Texts.name(USER_ID, userId));
  }

  @Override
  public @Nullable String getAuthenticatedUserId() {
    return callers.userId();
  }

  @Override
  public <T extends @Nullable Object> T runAsSystem(Supplier<T> work) {
    return callers.asSystem(Texts.required("The work", work));
  }

  @Override
  public void runAsSystem(Runnable work) {
    Texts.required("The work", work);
    callers.asSystem(
        () -> {
          work.run();
          return true;
        });
  }

  @Override
  public void createUser(User user, @Nullable String password) {
    check(user);
    String hash = password == null ? null : hash(password);
    change(
        "createUser",
        store -> {
          if (store.hasUser(user.getId())) {
            throw new InvalidArgumentException("There is already a user '" + user.getId() + "'");
          }
          store.save(user);
          if (hash != null) {
            store.setPasswordHash(user.getId(), hash);
          }
        });
  }

  @Override
  public void saveUser(User user) {
    check(user);
    change("saveUser", store -> store.save(user));
  }

  private static void check(User user) {
    checkId(USER_ID, Texts.required("The user", user).getId());
    Texts.optionalName("The first name", user.getFirstName());
    Texts.optionalName("The last name", user.getLastName());
    Texts.optionalName("The e-mail address", user.getEmail());
  }

  /**
   * A model lists candidates with commas and spaces between them, so it could not name such an id.
   */
  private static void checkId(String what, String id) {
    if (!Texts.name(what, id).equals(id.strip()) || id.contains(",")) {
      throw new InvalidArgumentException(
          what + " must not contain a comma, or begin or end with a space: '" + id + "'");
    }
  }

  @Override
  public void deleteUser(String userId) {
    change("deleteUser", store -> store.deleteUser(Texts.required(USER_ID, userId)));
  }

  @Override
  public void setPassword(String userId, String password) {
    String hash = hash(password);
    change(
        "setPassword",
        store -> {
          requireUser(store, userId);
          store.setPasswordHash(userId, hash);
        });
  }

  @Override
  public void changePassword(String oldPassword, String newPassword) {
    String userId = callers.userId();
    if (userId == null) {
      throw new NotAllowedException("Only a user who is signed in can change a password");
    }
    Optional<String> old =
        commands.read(
            "changePassword", context -> context.store().identities().passwordHash(userId));
    if (!passwords.matches(Texts.required("The old password", oldPassword), old)) {
      throw wrongPassword();
    }
    String hash = passwords.hash(newPassword);
    commands.change(
        "changePassword",
        context -> {
          IdentityStore store = context.store().identities();
          store.lock();
          // An administrator may have replaced it meanwhile, to lock this very caller out.
          if (!store.passwordHash(userId).equals(old)) {
            throw wrongPassword();
          }
          store.setPasswordHash(userId, hash);
        });
  }

  private static NotAllowedException wrongPassword() {
    return new NotAllowedException("The old password is wrong");
  }

  /** The hash has a random salt, so its digest is of no use for guessing. */
  @Override
  public @Nullable String getPasswordStamp(String userId) {
    return commands.find(
        "getPasswordStamp",
        context -> {
          requireSelf(context, userId, "ask for another user's password stamp");
          return context.store().identities().passwordState(userId).map(Texts::digest).orElse(null);
        });
  }

  @Override
  public void setLocale(String userId, @Nullable Locale locale) {
    commands.change(
        "setLocale",
        context -> {
          requireSelf(context, userId, "choose another user's language");
          context.store().identities().setLocale(userId, locale);
        });
  }

  private static void requireSelf(CommandContext context, String userId, String action) {
    if (!context.caller().is(Texts.required(USER_ID, userId))) {
      context.caller().requireAdmin(action);
    }
  }

  /** Spends that time only for somebody who may store the result. */
  private String hash(String password) {
    return commands.read(
        "hashPassword",
        context -> {
          context.caller().requireAdmin("manage users and groups");
          return passwords.hash(password);
        });
  }

  @Override
  public boolean checkPassword(@Nullable String userId, @Nullable String password) {
    if (userId == null || password == null) {
      return false;
    }
    String storable = Texts.mended(userId, Texts.MAX_NAME_LENGTH + 1);
    Optional<String> hash =
        callers.asSystem(
            () ->
                commands.read(
                    "checkPassword",
                    context -> context.store().identities().passwordHash(storable)));
    return passwords.matches(password, hash) && storable.equals(userId);
  }

  @Override
  public void saveGroup(Group group) {
    checkId(GROUP_ID, Texts.required("The group", group).getId());
    Texts.optionalName("The name of a group", group.getName());
    change("saveGroup", store -> store.save(group));
  }

  @Override
  public void deleteGroup(String groupId) {
    change("deleteGroup", store -> store.deleteGroup(Texts.required(GROUP_ID, groupId)));
  }

  @Override
  public void createMembership(String userId, String groupId) {
    change(
        "createMembership",
        store -> {
          requireUser(store, userId);
          if (!store.hasGroup(Texts.required(GROUP_ID, groupId))) {
            throw new ObjectNotFoundException("There is no group '" + groupId + "'");
          }
          store.setMember(userId, groupId, true);
        });
  }

  @Override
  public void deleteMembership(String userId, String groupId) {
    change(
        "deleteMembership",
        store ->
            store.setMember(
                Texts.required(USER_ID, userId), Texts.required(GROUP_ID, groupId), false));
  }

  private static void requireUser(IdentityStore store, String userId) {
    if (!store.hasUser(Texts.required(USER_ID, userId))) {
      throw new ObjectNotFoundException("There is no user '" + userId + "'");
    }
  }

  /**
   * A change fails either before it writes, or in the database, which dooms the transaction anyway.
   */
  private void change(String operation, Consumer<IdentityStore> change) {
    commands.change(
        operation,
        context -> {
          context.caller().requireAdmin("manage users and groups");
          context.store().identities().lock();
          change.accept(context.store().identities());
        });
  }

  @Override
  public Set<String> getGroupIds(String userId) {
    return commands.read(
        "getGroupIds",
        context -> {
          requireSelf(context, userId, "ask for another user's groups");
          return Set.copyOf(context.caller().groupsOf(userId));
        });
  }

  @Override
  public UserQuery createUserQuery() {
    return queries.users();
  }

  @Override
  public GroupQuery createGroupQuery() {
    return queries.groups();
  }
}
