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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.web.Feedback;
import org.tokenway.web.Texts;

/** Takes a user's name and password, and goes on to the page that was asked for. */
@Named("tokenwaySignIn")
@RequestScoped
public class SignInPage {
  /** A path within the application; nothing that could name another host or climb out. */
  private static final Pattern LOCAL_PAGE =
      Pattern.compile("(/[\\w-][\\w.-]*+)++(\\?[\\w%&=+.*~-]*+)?");

  @Inject private SecurityContext security;
  @Inject private Feedback feedback;

  private String userId = "";
  private String password = "";
  private @Nullable String next;

  public void signIn() throws IOException {
    ExternalContext context = FacesContext.getCurrentInstance().getExternalContext();
    AuthenticationStatus status =
        security.authenticate(
            (HttpServletRequest) context.getRequest(),
            (HttpServletResponse) context.getResponse(),
            AuthenticationParameters.withParams()
                .newAuthentication(true)
                .credential(new UsernamePasswordCredential(userId, password)));
    if (status == AuthenticationStatus.SUCCESS) {
      String page = next != null && LOCAL_PAGE.matcher(next).matches() ? next : "/tasks.xhtml";
      context.redirect(context.getRequestContextPath() + page);
    } else {
      feedback.error(Texts.get("signIn.refused"));
    }
  }

  public String getUserId() {
    return userId;
  }

  public void setUserId(String userId) {
    this.userId = userId.strip();
  }

  public String getPassword() {
    return password;
  }

  public void setPassword(String password) {
    this.password = password;
  }

  public @Nullable String getNext() {
    return next;
  }

  public void setNext(@Nullable String next) {
    this.next = next;
  }
}
