package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.User;

/** A user. */
@Entity
@Table(name = "tw_user")
public class UserRow {
  @Id
  @Column(name = "id")
  String id = "";

  @Column(name = "first_name")
  @Nullable String firstName;

  @Column(name = "last_name")
  @Nullable String lastName;

  @Column(name = "email")
  @Nullable String email;

  /** Written apart, so that saving a user does not undo that user's own choice. */
  @Column(name = "locale", insertable = false, updatable = false)
  @Nullable String locale;

  public static UserRow of(User user) {
    var row = new UserRow();
    row.id = user.getId();
    row.firstName = user.getFirstName();
    row.lastName = user.getLastName();
    row.email = user.getEmail();
    return row;
  }

  public User toUser() {
    return new User(id)
        .withFirstName(firstName)
        .withLastName(lastName)
        .withEmail(email)
        .withLocale(locale == null ? null : Locale.forLanguageTag(locale));
  }
}
