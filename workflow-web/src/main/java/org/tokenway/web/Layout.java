package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.context.ExternalContext;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** What all pages share. */
@Named("tokenwayLayout")
@RequestScoped
public class Layout {
  @Inject private Visitor visitor;

  /**
   * Sets the response's headers here, not in a filter, so as to leave an application's own pages
   * alone.
   */
  public void prepare(boolean forAdministrators) {
    ExternalContext context = FacesContext.getCurrentInstance().getExternalContext();
    context.setResponseHeader("Cache-Control", "no-store");
    context.setResponseHeader("X-Content-Type-Options", "nosniff");
    context.setResponseHeader("Referrer-Policy", "same-origin");
    context.setResponseHeader(
        "Content-Security-Policy",
        "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'; form-action 'self'");
    if (forAdministrators && !visitor.isAdministrator()) {
      context.setResponseStatus(HttpServletResponse.SC_FORBIDDEN);
    }
  }

  /** Writes a point in time in the server's zone, which it names. */
  public String time(@Nullable Instant time) {
    return time == null
        ? ""
        : DateTimeFormatter.ofPattern(Texts.get("format.time"), Texts.locale())
            .format(time.atZone(ZoneId.systemDefault()));
  }
}
