package org.tokenway.store.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes numbers, text and bytes compactly, for a {@link ByteReader} to read in the same order. */
public final class ByteWriter {
  private byte[] bytes = new byte[64];
  private int size;

  /** Writes the low eight bits. */
  public void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  public void writeBoolean(boolean value) {
    writeByte(value ? 1 : 0);
  }

  /** Writes seven bits to a byte: short for small values, ten bytes for negative ones. */
  public void writeVarLong(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  /** Writes a number that is short when near zero, on either side. */
  public void writeSignedVarLong(long value) {
    writeVarLong((value << 1) ^ (value >> 63));
  }

  /** Writes all eight bytes, for values whose bits are spread evenly. */
  void writeFixedLong(long value) {
    for (int shift = 56; shift >= 0; shift -= 8) {
      writeByte((int) (value >>> shift));
    }
  }

  /** Writes any string, so that it comes back unchanged. */
  public void writeString(String text) {
    // UTF-8 cannot hold half a surrogate pair. The low bit of the length marks raw chars instead.
    boolean raw = hasLoneSurrogate(text);
    byte[] encoded = raw ? rawChars(text) : text.getBytes(UTF_8);
    writeVarLong(((long) encoded.length << 1) | (raw ? 1 : 0));
    append(encoded);
  }

  public void writeNullableString(@Nullable String text) {
    writeBoolean(text != null);
    if (text != null) {
      writeString(text);
    }
  }

  /** Writes the length, then the bytes. */
  public void writeBytes(byte[] value) {
    writeVarLong(value.length);
    append(value);
  }

  public int size() {
    return size;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  private void append(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), bytes.length * 2));
    }
  }

  private static boolean hasLoneSurrogate(String text) {
    for (int i = 0; i < text.length(); ) {
      int codePoint = text.codePointAt(i);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return true;
      }
      i += Character.charCount(codePoint);
    }
    return false;
  }

  private static byte[] rawChars(String text) {
    byte[] raw = new byte[text.length() * Character.BYTES];
    ByteBuffer.wrap(raw).asCharBuffer().put(text);
    return raw;
  }
}
