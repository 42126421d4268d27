package org.tokenway.web.frame;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletResponse;
import java.net.MalformedURLException;
import java.util.UUID;

/** Prepares each page. It is not a filter, so as to leave an application's own pages alone. */
@Named("tokenwayLayout")
@RequestScoped
public class Layout {
  /** PrimeFaces sets styles on its elements. No script runs but the pages' own. */
  private static final String POLICY =
      "default-src 'self'; script-src 'self' 'nonce-%s'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
          + " object-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'";

  @Inject private Visitor visitor;
  @Inject private Feedback feedback;
  private final String nonce = UUID.randomUUID().toString();

  public void prepare(boolean forbidden, boolean missing) {
    FacesContext context = FacesContext.getCurrentInstance();
    var response = (HttpServletResponse) context.getExternalContext().getResponse();
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "same-origin");
    response.setHeader("Content-Security-Policy", POLICY.formatted(nonce));
    if (forbidden || missing) {
      response.setStatus(
          forbidden ? HttpServletResponse.SC_FORBIDDEN : HttpServletResponse.SC_NOT_FOUND);
    }
    visitor.rememberLanguage(response);
    feedback.beforeRendering(context);
  }

  public String styleOf(FacesMessage message) {
    return message.getSeverity().equals(FacesMessage.SEVERITY_INFO)
        ? "good"
        : message.getSeverity().equals(FacesMessage.SEVERITY_WARN) ? "doubt" : "bad";
  }

  public String getNonce() {
    return nonce;
  }

  /** Tells whether the pages' own sign-in is deployed, and with it the page for passwords. */
  public boolean isWithPasswords() throws MalformedURLException {
    return FacesContext.getCurrentInstance().getExternalContext().getResource("/password.xhtml")
        != null;
  }
}
