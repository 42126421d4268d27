package org.tokenway.store.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link ByteWriter} wrote. Bytes that are cut short or malformed give an {@link
 * IllegalArgumentException}, before anything is allocated for them.
 */
public final class ByteReader {
  private final byte[] bytes;
  private int position;

  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  public boolean hasMore() {
    return position < bytes.length;
  }

  /** Returns a value from 0 to 255. */
  public int readByte() {
    return bytes[advance(1)] & 0xFF;
  }

  public boolean readBoolean() {
    return readByte() != 0;
  }

  public long readVarLong() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = readByte();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw malformed("a number is too long");
  }

  /** Reads what {@link ByteWriter#writeVarLong} wrote of an {@code int}. */
  public int readVarInt() {
    return toInt(readVarLong());
  }

  public long readSignedVarLong() {
    long value = readVarLong();
    return (value >>> 1) ^ -(value & 1);
  }

  int readSignedVarInt() {
    return toInt(readSignedVarLong());
  }

  long readFixedLong() {
    return ByteBuffer.wrap(bytes).getLong(advance(Long.BYTES));
  }

  public String readString() {
    long header = readVarLong();
    int start = advance(header >>> 1);
    return (header & 1) == 0
        ? new String(bytes, start, position - start, UTF_8)
        : ByteBuffer.wrap(bytes, start, position - start).asCharBuffer().toString();
  }

  public @Nullable String readNullableString() {
    return readBoolean() ? readString() : null;
  }

  public byte[] readBytes() {
    int start = advance(readVarLong());
    return Arrays.copyOfRange(bytes, start, position);
  }

  /** Steps over that many bytes, and returns where they start. */
  private int advance(long length) {
    if (length < 0 || length > bytes.length - position) {
      throw malformed("the bytes end too early");
    }
    int start = position;
    position += (int) length;
    return start;
  }

  private int toInt(long value) {
    if (value != (int) value) {
      throw malformed("a number is too large");
    }
    return (int) value;
  }

  IllegalArgumentException malformed(String problem) {
    return new IllegalArgumentException("Damaged at byte " + position + ": " + problem);
  }
}
