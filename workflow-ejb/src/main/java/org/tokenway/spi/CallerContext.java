package org.tokenway.spi;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells on whose behalf the current thread works. */
public interface CallerContext {
  /** Returns the user given to {@link #setUserId}, else the one signed in, else null. */
  @Nullable String userId();

  /** Names the user for this thread, until the current request ends or null is given. */
  void setUserId(@Nullable String userId);

  /**
   * Returns a map that lasts as long as the HTTP request that the thread serves, if it serves one.
   * In a request, a call without a user is refused.
   */
  Optional<Map<Object, Object>> httpRequest();
}
