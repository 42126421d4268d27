package org.tokenway.ejb;

import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.ContextNotActiveException;
import jakarta.enterprise.context.RequestScoped;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.spi.CallerContext;

/** Tells an engine who calls: the user whom the application named, else the container's. */
@ApplicationScoped
@Typed(Callers.class)
class Callers implements CallerContext {
  @Inject private Principal principal;
  @Inject private RequestEnd requestEnd;

  @Override
  public @Nullable String userId() {
    ThreadCaller caller = ThreadCaller.current();
    if (caller.userId() != null) {
      return caller.userId();
    }
    HttpServletRequest request = caller.request();
    if (request != null) {
      Principal signedIn = request.getUserPrincipal();
      return signedIn == null ? null : signedIn.getName();
    }
    // Outside a request, servers stand in a principal of this name for nobody.
    String name = principal.getName();
    return "anonymous".equalsIgnoreCase(name) ? null : name;
  }

  @Override
  public void setUserId(@Nullable String userId) {
    ThreadCaller.nameUser(userId);
    if (userId != null && httpRequest().isEmpty()) {
      try {
        requestEnd.forgetUser();
      } catch (ContextNotActiveException e) {
        // A managed task, which ManagedTaskBoundary ends, or a thread of the application's own.
      }
    }
  }

  @Override
  public Optional<Map<Object, Object>> httpRequest() {
    return Optional.ofNullable(ThreadCaller.current().ofRequest());
  }

  /** Sees the end of the requests that are not HTTP: timers, messages, asynchronous calls. */
  @RequestScoped
  static class RequestEnd {
    /** Does its work by bringing this bean to life. */
    void forgetUser() {}

    @PreDestroy
    void ended() {
      ThreadCaller.nameUser(null);
    }
  }
}
