package org.tokenway.web.people;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.GroupQuery;
import org.tokenway.api.IdentityService;
import org.tokenway.api.User;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Visitor;

/** Changes one user: details, password and groups. */
@Named("tokenwayUser")
@RequestScoped
public class UserPage {
  @Inject private IdentityService identity;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private @Nullable User user;
  private List<String> memberships = List.of();
  private List<Choice> otherGroups = List.of();

  @PostConstruct
  void load() {
    user = identity.createUserQuery().userId(id()).singleResult();
    if (user != null) {
      input.offer("firstName", user.getFirstName());
      input.offer("lastName", user.getLastName());
      input.offer("email", user.getEmail());
      memberships = ids(identity.createGroupQuery().groupMember(id())).toList();
      Set<String> joined = Set.copyOf(memberships);
      otherGroups =
          ids(identity.createGroupQuery())
              .filter(group -> !joined.contains(group))
              .map(group -> new Choice(group, group))
              .toList();
    }
  }

  private static Stream<String> ids(GroupQuery groups) {
    return groups.orderByGroupId().list().stream().map(Group::getId);
  }

  static User withDetails(User user, Input input) {
    return user.withFirstName(input.optional("firstName"))
        .withLastName(input.optional("lastName"))
        .withEmail(input.optional("email"));
  }

  public @Nullable User getUser() {
    return user;
  }

  public List<String> getMemberships() {
    return memberships;
  }

  public List<Choice> getOtherGroups() {
    return otherGroups;
  }

  /** The visitor is kept from locking every administrator out. */
  public boolean canLeave(String group) {
    return !(visitor.is(id()) && group.equals(IdentityService.ADMIN_GROUP));
  }

  public void save() {
    feedback.run(
        "user.saved", id(), () -> identity.saveUser(withDetails(requireNonNull(user), input)));
  }

  public void changePassword() {
    feedback.run(
        "user.passwordSet", id(), () -> identity.setPassword(id(), input.newPassword("password")));
  }

  public void join() {
    feedback.run(
        "user.joined",
        input.text("group"),
        () -> identity.createMembership(id(), input.text("group")));
  }

  public void leave(String group) {
    feedback.run("user.left", group, () -> identity.deleteMembership(id(), group));
  }

  public void delete() {
    feedback.runAndGo("user.deleted", id(), addresses.of("users"), () -> identity.deleteUser(id()));
  }

  private String id() {
    return input.text("id");
  }
}
