package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.together;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Group;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

class IdentityServiceTest extends EngineTest {
  @Test
  void onlyTheRightPasswordOfAKnownUserPasses() {
    identity().createUser(new User("ann"), "caf\u00e9 au lait");
    identity().saveUser(new User("ann").withFirstName("Ann"));

    assertThat(identity().checkPassword("ann", "cafe\u0301 au lait")).isTrue();
    identity().setPassword("ann", "black coffee");
    assertThat(identity().checkPassword("ann", "caf\u00e9 au lait")).isFalse();
    assertThat(identity().checkPassword("ann\0", "black coffee")).isFalse();
    assertThat(identity().checkPassword("ann", "black coffee")).isTrue();
    assertThat(identity().checkPassword(null, "black coffee")).isFalse();
    assertThat(identity().checkPassword("ann", null)).isFalse();
  }

  @Test
  void aUserWithoutAPasswordCannotSignIn() {
    identity().createUser(new User("ann"), null);

    assertThat(identity().checkPassword("ann", "")).isFalse();
    assertRefused(
        InvalidArgumentException.class, () -> identity().setPassword("ann", "short"), "from 8 to");
    assertRefused(
        InvalidArgumentException.class,
        () -> identity().setPassword("ann", null),
        "password is required");
  }

  @Test
  void anIdIsGivenOnceAndMustFitInAModel() {
    engine();
    assertThat(together(4, thread -> identity().createUser(new User("ann"), null)))
        .hasSize(3)
        .hasOnlyElementsOfType(InvalidArgumentException.class);
    assertRefused(
        InvalidArgumentException.class, () -> identity().saveUser(new User("bob ")), "space");
    assertRefused(
        InvalidArgumentException.class, () -> identity().saveGroup(new Group("a,b")), "comma");
    assertRefused(
        ObjectNotFoundException.class,
        () -> identity().createMembership("ann", "east"),
        "no group 'east'");
    assertRefused(
        ObjectNotFoundException.class,
        () -> identity().createMembership("Ann", "east"),
        "no user 'Ann'");
  }

  @Test
  void membershipsGoWithTheirUserOrGroup() {
    for (String id : List.of("a", "b", "c")) {
      identity().saveUser(identity().newUser(id));
      identity().saveGroup(identity().newGroup(id));
      identity().createMembership("a", id);
      identity().createMembership(id, "a");
    }

    identity().deleteUser("b");
    identity().deleteGroup("b");
    identity().deleteUser("unknown");
    identity().deleteMembership("a", "c");
    identity().saveUser(new User("b"));

    assertThat(identity().getGroupIds("a")).containsExactly("a");
    assertThat(identity().getGroupIds("b")).isEmpty();
    assertThat(identity().createUserQuery().memberOfGroup("a").list())
        .extracting(User::getId)
        .containsExactly("a", "c");
    assertThat(identity().createGroupQuery().groupMember("c").list())
        .extracting(Group::getId)
        .containsExactly("a");
  }

  @Test
  void usersAndGroupsAreFoundAndSortedForAnybody() {
    identity().saveUser(new User("ann").withLastName("Zorn").withEmail("Ann@example.org"));
    identity().saveUser(new User("bob").withFirstName("Bob").withLastName("Abel"));
    identity().saveUser(new User("bob").withLastName("Abel"));
    identity().saveGroup(new Group("east").withName("Orient"));
    identity().saveGroup(new Group("west").withName("Occident"));

    as(
        "cy",
        () -> {
          assertThat(
                  identity().createUserQuery().userEmail("ann@EXAMPLE.org").singleResult().getId())
              .isEqualTo("ann");
          assertThat(identity().createUserQuery().userId("bob").singleResult().getFirstName())
              .isNull();
          assertThat(identity().createUserQuery().orderByUserLastName().list())
              .extracting(User::getId)
              .containsExactly("bob", "ann");
          assertThat(identity().createUserQuery().orderByUserId().desc().list())
              .extracting(User::getId)
              .containsExactly("bob", "ann");
          assertThat(identity().createGroupQuery().groupId("east").singleResult().getName())
              .isEqualTo("Orient");
          assertThat(identity().createGroupQuery().orderByGroupName().list())
              .extracting(Group::getId)
              .containsExactly("west", "east");
          assertThat(identity().createGroupQuery().orderByGroupId().desc().list())
              .extracting(Group::getId)
              .containsExactly("west", "east");
        });
  }

  @Test
  void rightsFollowMembershipAtOnce() {
    identity().saveUser(new User("ann"));
    identity().saveGroup(new Group(IdentityService.ADMIN_GROUP));
    identity().createMembership("ann", IdentityService.ADMIN_GROUP);

    as(
        "ann",
        () -> {
          identity().deleteMembership("ann", IdentityService.ADMIN_GROUP);
          assertRefused(
              NotAllowedException.class,
              () -> identity().saveUser(new User("bob")),
              "tokenway-admin");
        });
  }

  @Test
  void aGroupProviderReplacesTheStoredGroups() {
    configuration.setGroupProvider(user -> Set.of("team-of-" + user));
    identity().saveUser(new User("ann"));
    identity().saveGroup(new Group(IdentityService.ADMIN_GROUP));
    identity().createMembership("ann", IdentityService.ADMIN_GROUP);

    as(
        "ann",
        () -> {
          assertThat(identity().getGroupIds("ann")).containsExactly("team-of-ann");
          assertRefused(NotAllowedException.class, () -> identity().getGroupIds("bob"));
        });
  }

  @Test
  void theUserBelongsToOneThread() {
    as(
        "ann",
        () -> {
          assertThat(identity().getAuthenticatedUserId()).isEqualTo("ann");
          assertThat(
                  together(1, thread -> assertThat(identity().getAuthenticatedUserId()).isNull()))
              .isEmpty();
        });
    assertThat(identity().getAuthenticatedUserId()).isNull();
  }
}
