package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * The work of one service call.
 *
 * @param <T> its result
 */
@FunctionalInterface
public interface Command<T extends @Nullable Object> {
  T execute(CommandContext context);
}
