package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.context.ExternalContext;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.NotAllowedException;

/** Who is looking at a page. */
@Named("tokenwayVisitor")
@RequestScoped
public class Visitor {
  @Inject private IdentityService identity;

  private @Nullable Boolean administrator;

  public boolean isSignedIn() {
    return identity.getAuthenticatedUserId() != null;
  }

  public String getId() {
    String id = identity.getAuthenticatedUserId();
    if (id == null) {
      throw new NotAllowedException("Nobody is signed in");
    }
    return id;
  }

  public boolean isAdministrator() {
    if (administrator == null) {
      administrator =
          isSignedIn() && identity.getGroupIds(getId()).contains(IdentityService.ADMIN_GROUP);
    }
    return administrator;
  }

  /** Ends the session, and goes to a page that asks to sign in again. */
  public String signOut() throws ServletException {
    ExternalContext context = FacesContext.getCurrentInstance().getExternalContext();
    ((HttpServletRequest) context.getRequest()).logout();
    context.invalidateSession();
    return "/tasks.xhtml?faces-redirect=true";
  }
}
