package org.tokenway.web.signin;

import jakarta.servlet.http.HttpSession;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;

/** Whose a session is, and under which password it was begun. */
record SignedIn(String userId, @Nullable String passwordStamp) implements Serializable {
  private static final String ATTRIBUTE = SignedIn.class.getName();

  static SignedIn now(String userId, IdentityService identity) {
    return identity.runAsSystem(() -> new SignedIn(userId, identity.getPasswordStamp(userId)));
  }

  static Optional<SignedIn> in(@Nullable HttpSession session) {
    return Optional.ofNullable(session).map(open -> (SignedIn) open.getAttribute(ATTRIBUTE));
  }

  static void forgetIn(HttpSession session) {
    session.removeAttribute(ATTRIBUTE);
  }

  void keepIn(HttpSession session) {
    session.setAttribute(ATTRIBUTE, this);
  }

  /** Tells whether the user is still there, with the same password. */
  boolean stillHolds(IdentityService identity) {
    return passwordStamp != null && equals(now(userId, identity));
  }
}
