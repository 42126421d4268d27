package org.tokenway.ejb;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For whom a thread works. It is bound to the thread, not to a bean, because the servlet container
 * and the managed executors, which say when that work ends, create their hooks outside CDI.
 *
 * @param request the HTTP request that the thread serves
 * @param ofRequest what the engines keep for that long
 * @param userId the user whom the application named
 */
record ThreadCaller(
    @Nullable HttpServletRequest request,
    @Nullable Map<Object, Object> ofRequest,
    @Nullable String userId) {
  static final ThreadCaller NONE = new ThreadCaller(null, null, null);

  private static final ThreadLocal<ThreadCaller> CURRENT = new ThreadLocal<>();

  static ThreadCaller current() {
    return requireNonNullElse(CURRENT.get(), NONE);
  }

  static void become(ThreadCaller caller) {
    if (caller.equals(NONE)) {
      CURRENT.remove();
    } else {
      CURRENT.set(caller);
    }
  }

  static void serve(HttpServletRequest request) {
    become(new ThreadCaller(request, new HashMap<>(), null));
  }

  static void nameUser(@Nullable String userId) {
    become(new ThreadCaller(current().request(), current().ofRequest(), userId));
  }
}
