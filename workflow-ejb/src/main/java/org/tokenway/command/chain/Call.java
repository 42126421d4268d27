package org.tokenway.command.chain;

import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Command;

/**
 * A command on its way through the interceptors.
 *
 * @param name the service method's, for the log
 * @param command the work
 * @param transaction how it takes part in transactions
 * @param <T> its result
 */
record Call<T extends @Nullable Object>(String name, Command<T> command, Propagation transaction) {
  enum Propagation {
    SUPPORTED,
    REQUIRED,
    REQUIRES_NEW
  }
}
