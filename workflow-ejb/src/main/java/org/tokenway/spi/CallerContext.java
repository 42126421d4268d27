package org.tokenway.spi;

import org.jspecify.annotations.Nullable;

/** Tells on whose behalf the current thread works. */
public interface CallerContext {
  /** Returns the user given to {@link #setUserId}, else the one signed in, else null. */
  @Nullable String userId();

  /** Names the user for this thread, until the current request ends or null is given. */
  void setUserId(@Nullable String userId);

  /** Tells whether the thread serves an HTTP request, where a call without a user is refused. */
  boolean inHttpRequest();
}
