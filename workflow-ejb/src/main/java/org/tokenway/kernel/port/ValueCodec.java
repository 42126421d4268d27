package org.tokenway.kernel.port;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.UnreadableVariableException;

/** Turns the values of variables into bytes and back. Thread-safe. */
public interface ValueCodec {
  /**
   * Encodes a value, so that it comes back equal and with the same type.
   *
   * @throws InvalidArgumentException if a variable cannot have its type
   * @throws LimitExceededException if it is larger than a variable may be
   */
  byte[] encode(String variableName, @Nullable Object value);

  /**
   * Returns a new copy of an encoded value.
   *
   * @throws UnreadableVariableException if its class is not registered, or no longer fits
   */
  @Nullable Object decode(String variableName, byte[] encoded);

  /** Tells whether a value that {@link #encode} accepts can never change. */
  boolean isImmutable(@Nullable Object value);
}
