package org.tokenway.api;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A person who can be given tasks. Immutable: each {@code with} method returns a copy. */
public final class User {
  private final String id;
  private final @Nullable String firstName;
  private final @Nullable String lastName;
  private final @Nullable String email;
  private final @Nullable Locale locale;

  public User(String id) {
    this(id, null, null, null, null);
  }

  private User(
      String id,
      @Nullable String firstName,
      @Nullable String lastName,
      @Nullable String email,
      @Nullable Locale locale) {
    this.id = id;
    this.firstName = firstName;
    this.lastName = lastName;
    this.email = email;
    this.locale = locale;
  }

  public String getId() {
    return id;
  }

  public @Nullable String getFirstName() {
    return firstName;
  }

  public @Nullable String getLastName() {
    return lastName;
  }

  public @Nullable String getEmail() {
    return email;
  }

  /** Returns the language that the user has chosen, if any. */
  public @Nullable Locale getLocale() {
    return locale;
  }

  public User withFirstName(@Nullable String firstName) {
    return new User(id, firstName, lastName, email, locale);
  }

  public User withLastName(@Nullable String lastName) {
    return new User(id, firstName, lastName, email, locale);
  }

  public User withEmail(@Nullable String email) {
    return new User(id, firstName, lastName, email, locale);
  }

  public User withLocale(@Nullable Locale locale) {
    return new User(id, firstName, lastName, email, locale);
  }

  @Override
  public String toString() {
    return "User[" + id + "]";
  }
}
