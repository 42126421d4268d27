package org.tokenway.web;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.User;

/** What an administrator types about a user. */
public class UserForm implements Serializable {
  private static final long serialVersionUID = 1L;

  private String id = "";
  private @Nullable String firstName;
  private @Nullable String lastName;
  private @Nullable String email;
  private transient @Nullable String password;

  static UserForm of(User user) {
    var form = new UserForm();
    form.id = user.getId();
    form.firstName = user.getFirstName();
    form.lastName = user.getLastName();
    form.email = user.getEmail();
    return form;
  }

  User toUser() {
    return new User(id)
        .withFirstName(Input.orNull(firstName))
        .withLastName(Input.orNull(lastName))
        .withEmail(Input.orNull(email));
  }

  /** Hands the password over once, so that it does not stay in the session. */
  String takePassword() {
    String taken = requireNonNullElse(password, "");
    password = null;
    return taken;
  }

  public String getId() {
    return id;
  }

  public void setId(String id) {
    this.id = id;
  }

  public @Nullable String getFirstName() {
    return firstName;
  }

  public void setFirstName(@Nullable String firstName) {
    this.firstName = firstName;
  }

  public @Nullable String getLastName() {
    return lastName;
  }

  public void setLastName(@Nullable String lastName) {
    this.lastName = lastName;
  }

  public @Nullable String getEmail() {
    return email;
  }

  public void setEmail(@Nullable String email) {
    this.email = email;
  }

  public @Nullable String getPassword() {
    return password;
  }

  public void setPassword(@Nullable String password) {
    this.password = password;
  }
}
