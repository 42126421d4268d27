package org.tokenway.web.signin;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.tokenway.api.IdentityService;
import org.tokenway.api.NotAllowedException;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Visitor;

/** Changes the visitor's password. That ends the user's other sessions. */
@Named("tokenwayPassword")
@RequestScoped
public class PasswordPage {
  @Inject private IdentityService identity;
  @Inject private HttpServletRequest request;
  @Inject private Throttle throttle;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;

  public void change() {
    feedback.runAndGo(
        "password.changed",
        "",
        addresses.of("account"),
        () -> {
          String password = input.newPassword("newPassword");
          if (!password.equals(input.exact("repeatedPassword"))) {
            throw new Refusal("repeatedPassword", "password.differs");
          }
          replaceWith(password);
          request.changeSessionId();
          SignedIn.now(visitor.getId(), identity).keepIn(request.getSession());
        });
  }

  private void replaceWith(String password) {
    Duration wait = throttle.attempt(visitor.getId(), request.getRemoteAddr());
    if (!wait.isZero()) {
      throw new Refusal(null, "signIn.throttled", wait.toSeconds() + 1);
    }
    try {
      identity.changePassword(input.exact("oldPassword"), password);
    } catch (NotAllowedException wrong) {
      throw new Refusal("oldPassword", "password.wrong");
    }
    throttle.succeeded(visitor.getId(), request.getRemoteAddr());
  }
}
