package org.tokenway.web.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.faces.application.ResourceHandler;
import jakarta.inject.Inject;
import jakarta.security.enterprise.AuthenticationStatus;
import jakarta.security.enterprise.authentication.mechanism.http.HttpAuthenticationMechanism;
import jakarta.security.enterprise.authentication.mechanism.http.HttpMessageContext;
import jakarta.security.enterprise.credential.UsernamePasswordCredential;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import org.tokenway.api.IdentityService;

/**
 * Signs users in with a password. A change of groups or of the password, or the user's deletion,
 * takes effect with the next request.
 */
@ApplicationScoped
class SignInMechanism implements HttpAuthenticationMechanism {

  @Inject private IdentityService identity;

  @Override
  public AuthenticationStatus validateRequest(
      HttpServletRequest request, HttpServletResponse response, HttpMessageContext context) {
    if (context.getAuthParameters().getCredential() instanceof UsernamePasswordCredential given) {
      if (!identity.checkPassword(given.getCaller(), given.getPasswordAsString())) {
        return AuthenticationStatus.SEND_FAILURE;
      }
      // Neither the id nor the content of the earlier session passes to this user.
      request.getSession().invalidate();
      SignedIn.now(given.getCaller(), identity).keepIn(request.getSession());
    }
    SignedIn signedIn = SignedIn.in(request.getSession(false)).orElse(null);
    if (signedIn != null && !isForResource(request)) {
      if (signedIn.stillHolds(identity)) {
        String user = signedIn.userId();
        return context.notifyContainerAboutLogin(
            user, identity.runAsSystem(() -> identity.getGroupIds(user)));
      }
      request.getSession().invalidate();
    }
    return context.isProtected() ? askToSignIn(request, response, context) : context.doNothing();
  }

  @Override
  public void cleanSubject(
      HttpServletRequest request, HttpServletResponse response, HttpMessageContext context) {
    HttpSession session = request.getSession(false);
    if (session != null) {
      SignedIn.forgetIn(session);
    }
    context.cleanClientSubject();
  }

  private static boolean isForResource(HttpServletRequest request) {
    return request.getServletPath().startsWith(ResourceHandler.RESOURCE_IDENTIFIER + "/");
  }

  private static AuthenticationStatus askToSignIn(
      HttpServletRequest request, HttpServletResponse response, HttpMessageContext context) {
    String page = request.getRequestURI().substring(request.getContextPath().length());
    String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
    String address =
        request.getContextPath() + "/sign-in.xhtml?next=" + URLEncoder.encode(page + query, UTF_8);
    if (!"partial/ajax".equals(request.getHeader("Faces-Request"))) {
      return context.redirect(address);
    }
    // A script would follow a redirect unseen, and then fail on the page it gets.
    try {
      response.setContentType("text/xml;charset=UTF-8");
      response
          .getWriter()
          .print("<partial-response><redirect url=\"" + address + "\"/></partial-response>");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return AuthenticationStatus.SEND_CONTINUE;
  }
}
