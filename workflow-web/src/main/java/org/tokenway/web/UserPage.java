package org.tokenway.web;

import static java.util.Objects.requireNonNull;

import jakarta.faces.context.FacesContext;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletResponse;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.GroupQuery;
import org.tokenway.api.IdentityService;
import org.tokenway.api.User;

/** Changes one user: details, password and groups. */
@Named("tokenwayUser")
@ViewScoped
public class UserPage implements Serializable {
  private static final long serialVersionUID = 1L;

  @Inject private Feedback feedback;
  @Inject private IdentityService identity;
  @Inject private Visitor visitor;

  private String id = "";
  private @Nullable UserForm form;
  private List<String> memberships = List.of();
  private List<String> otherGroups = List.of();
  private String chosenGroup = "";

  public String getId() {
    return id;
  }

  public void setId(String id) {
    this.id = id;
  }

  public void load() {
    User user = identity.createUserQuery().userId(id).singleResult();
    if (user == null) {
      FacesContext.getCurrentInstance()
          .getExternalContext()
          .setResponseStatus(HttpServletResponse.SC_NOT_FOUND);
      return;
    }
    form = UserForm.of(user);
    memberships = ids(identity.createGroupQuery().groupMember(id));
    otherGroups = new ArrayList<>(ids(identity.createGroupQuery()));
    otherGroups.removeAll(Set.copyOf(memberships));
  }

  public @Nullable UserForm getForm() {
    return form;
  }

  public List<String> getMemberships() {
    return memberships;
  }

  public List<String> getOtherGroups() {
    return otherGroups;
  }

  public String getChosenGroup() {
    return chosenGroup;
  }

  public void setChosenGroup(String chosenGroup) {
    this.chosenGroup = chosenGroup;
  }

  /** Tells whether this is the visitor, who is kept from locking every administrator out. */
  public boolean isSelf() {
    return id.equals(visitor.getId());
  }

  public boolean canLeave(String group) {
    return !(isSelf() && group.equals(IdentityService.ADMIN_GROUP));
  }

  public @Nullable String save() {
    return feedback.of("user.saved", id, () -> identity.saveUser(requireNonNull(form).toUser()));
  }

  public @Nullable String changePassword() {
    return feedback.of(
        "user.passwordSet",
        id,
        () -> identity.setPassword(id, requireNonNull(form).takePassword()));
  }

  public @Nullable String join() {
    return feedback.of(
        "user.joined", chosenGroup, () -> identity.createMembership(id, chosenGroup));
  }

  public @Nullable String leave(String group) {
    return feedback.of("user.left", group, () -> identity.deleteMembership(id, group));
  }

  public @Nullable String delete() {
    boolean deleted = feedback.of("user.deleted", id, () -> identity.deleteUser(id)) != null;
    return deleted ? "/users.xhtml?faces-redirect=true" : null;
  }

  private static List<String> ids(GroupQuery groups) {
    return groups.orderByGroupId().list().stream().map(Group::getId).toList();
  }
}
