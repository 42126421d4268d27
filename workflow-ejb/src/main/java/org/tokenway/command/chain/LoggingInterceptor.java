package org.tokenway.command.chain;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** Logs each command and how long it took, at the level for debugging. */
record LoggingInterceptor(Interceptor next) implements Interceptor {
  private static final Logger LOG = System.getLogger(LoggingInterceptor.class.getName());

  @Override
  public <T extends @Nullable Object> T execute(Call<T> call) {
    if (!LOG.isLoggable(Level.DEBUG)) {
      return next.execute(call);
    }
    long began = System.nanoTime();
    LOG.log(Level.DEBUG, call.name() + " begins");
    try {
      return next.execute(call);
    } finally {
      LOG.log(
          Level.DEBUG,
          call.name() + " ends after " + (System.nanoTime() - began) / 1000 + " microseconds");
    }
  }
}
