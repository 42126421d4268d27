package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.IdentityService;
import org.tokenway.api.UserQuery;

/** Lists the users and adds one. */
@Named("tokenwayUsers")
@RequestScoped
public class UsersPage {
  @Inject private Feedback feedback;
  @Inject private IdentityService identity;

  private final LazyDataModel<UserForm> rows = new Paged<>(this::users, UserForm::of);
  private final UserForm form = new UserForm();

  public LazyDataModel<UserForm> getRows() {
    return rows;
  }

  public UserForm getForm() {
    return form;
  }

  public @Nullable String add() {
    form.setId(form.getId().strip());
    return feedback.of(
        "users.added", form.getId(), () -> identity.createUser(form.toUser(), form.takePassword()));
  }

  private UserQuery users() {
    return identity.createUserQuery().orderByUserId();
  }
}
