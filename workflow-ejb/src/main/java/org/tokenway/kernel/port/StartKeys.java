package org.tokenway.kernel.port;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the idempotency keys with which instances were started, for as long as their history. */
public interface StartKeys {
  /**
   * A key, with what it is unique within.
   *
   * @param processKey the process, whatever its version
   * @param userId who starts it, if a user does
   * @param text what the caller gave
   */
  record Key(String processKey, @Nullable String userId, String text) {}

  /** Finds the id of the instance that has a key, without waiting for other transactions. */
  Optional<String> instanceOf(Key key);

  /**
   * Gives a key to an instance unless another has it, and returns the id of the one that has it
   * now. If another transaction is doing the same, this waits to see whether that commits.
   */
  String claim(Key key, String instanceId);
}
