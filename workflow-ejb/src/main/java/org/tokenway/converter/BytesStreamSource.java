package org.tokenway.converter;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A document in memory. The array is not copied. */
public class BytesStreamSource implements StreamSource {
  static final String UNNAMED = "model";

  private final String name;
  private final byte[] bytes;

  public BytesStreamSource(byte[] bytes) {
    this(UNNAMED, bytes);
  }

  public BytesStreamSource(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public InputStream getInputStream() {
    return new ByteArrayInputStream(bytes);
  }
}
