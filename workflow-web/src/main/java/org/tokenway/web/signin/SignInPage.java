package org.tokenway.web.signin;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.context.ExternalContext;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.security.enterprise.AuthenticationStatus;
import jakarta.security.enterprise.SecurityContext;
import jakarta.security.enterprise.authentication.mechanism.http.AuthenticationParameters;
import jakarta.security.enterprise.credential.UsernamePasswordCredential;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.tokenway.api.IdentityService;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** Takes a user's name and password, and goes on to the page that was asked for. */
@Named("tokenwaySignIn")
@RequestScoped
public class SignInPage {
  /** A path within the application; nothing that could name another host or climb out. */
  private static final Pattern LOCAL_PAGE =
      Pattern.compile("(/[\\w-][\\w.-]*+)++(\\?[\\w%&=+.*~:@,-]*+)?");

  private static final int TOO_MANY_REQUESTS = 429;

  @Inject private SecurityContext security;
  @Inject private IdentityService identity;
  @Inject private Throttle throttle;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Feedback feedback;

  public void signIn() throws IOException {
    ExternalContext context = FacesContext.getCurrentInstance().getExternalContext();
    var request = (HttpServletRequest) context.getRequest();
    String user = input.text("username");
    Duration wait = throttle.attempt(user, request.getRemoteAddr());
    if (!wait.isZero()) {
      context.setResponseStatus(TOO_MANY_REQUESTS);
      feedback.error(texts.get("signIn.throttled", wait.toSeconds() + 1), "");
      return;
    }
    var credential = new UsernamePasswordCredential(user, input.exact("password"));
    AuthenticationStatus status =
        security.authenticate(
            request,
            (HttpServletResponse) context.getResponse(),
            AuthenticationParameters.withParams().newAuthentication(true).credential(credential));
    if (status != AuthenticationStatus.SUCCESS) {
      feedback.error(texts.get("signIn.refused"), "");
      return;
    }
    throttle.succeeded(user, request.getRemoteAddr());
    identity.runAsSystem(() -> identity.setLocale(user, visitor.getLanguage()));
    String next = input.text("next");
    context.redirect(
        context.getRequestContextPath()
            + (LOCAL_PAGE.matcher(next).matches() ? next : "/tasks.xhtml"));
  }
}
