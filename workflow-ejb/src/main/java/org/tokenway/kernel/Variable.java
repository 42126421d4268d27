package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A value, encoded. A small one is packed with its scope; a large one lies apart, and is read on
 * demand.
 */
public final class Variable {
  /** The size above which a value lies apart. */
  public static final int MAX_PACKED_BYTES = 1024;

  private final long apart;
  byte @Nullable [] encoded;
  @Nullable Object value;
  boolean decoded;

  /**
   * Describes a stored value.
   *
   * @param encoded null if it lies apart
   * @param apart the number of its own row within the root, or 0 if it is packed
   */
  public Variable(byte @Nullable [] encoded, long apart) {
    this.encoded = encoded;
    this.apart = apart;
  }

  public long apart() {
    return apart;
  }

  /** Returns the bytes of a value that is packed, or was set in this command. */
  public byte[] encoded() {
    return requireNonNull(encoded);
  }
}
