package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

/** What users do with their own accounts. */
class OwnAccountTest extends EngineTest {
  /** Of "old secret", with one iteration, since each at the full cost takes long. */
  private static final String QUICK_HASH =
      "PBKDF2WithHmacSHA256:1:c2FsdA==:ndgEJq99GLdoQflQFamzRZQbSLIkrZR1dJduy2hCSPA=";

  @Test
  void changingAPasswordNeedsTheOldOneAndChangesTheStamp() {
    identity().saveUser(new User("ann"));
    String none = identity().getPasswordStamp("ann");
    database().execute("update tw_user set password_hash = '" + QUICK_HASH + "'");
    String old = identity().getPasswordStamp("ann");
    assertRefused(
        NotAllowedException.class,
        () -> identity().changePassword("old secret", "new secret"),
        "signed in");

    identity().setAuthenticatedUserId("ann");
    assertRefused(
        NotAllowedException.class, () -> identity().changePassword("guess", "new secret"), "wrong");
    assertRefused(
        InvalidArgumentException.class, () -> identity().changePassword("old secret", "short"));
    assertThat(
            database()
                .statementsOf(() -> assertThat(identity().getPasswordStamp("ann")).isEqualTo(old)))
        .hasSize(1);
    identity().changePassword("old secret", "new secret");

    assertThat(identity().checkPassword("ann", "new secret")).isTrue();
    assertThat(Arrays.asList(none, old, identity().getPasswordStamp("ann")))
        .doesNotContainNull()
        .doesNotHaveDuplicates();
    identity().setAuthenticatedUserId("bob");
    assertThat(identity().getPasswordStamp("bob")).isNull();
    assertRefused(NotAllowedException.class, () -> identity().getPasswordStamp("ann"));
  }

  @Test
  void aUsersLanguageOutlastsAnAdministratorsEdit() {
    identity().saveUser(new User("ann").withLocale(Locale.ENGLISH));
    assertThat(stored().getLocale()).isEqualTo(Locale.ENGLISH);
    as("ann", () -> identity().setLocale("ann", Locale.SIMPLIFIED_CHINESE));
    as(
        "bob",
        () -> {
          identity().setLocale("bob", Locale.GERMAN);
          assertRefused(NotAllowedException.class, () -> identity().setLocale("ann", null));
        });
    identity().saveUser(new User("ann").withFirstName("Ann"));
    assertThat(stored().getLocale()).isEqualTo(Locale.SIMPLIFIED_CHINESE);

    identity().setLocale("ann", null);
    assertThat(stored().getLocale()).isNull();
  }

  private User stored() {
    return identity().createUserQuery().singleResult();
  }
}
