package org.tokenway.converter;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** A document from a stream, which is left open. What has been read is kept for reading again. */
public final class InputStreamSource implements StreamSource {
  private final String name;
  private final InputStream stream;
  private final ByteArrayOutputStream seen = new ByteArrayOutputStream();

  public InputStreamSource(InputStream stream) {
    this(BytesStreamSource.UNNAMED, stream);
  }

  public InputStreamSource(String name, InputStream stream) {
    this.name = name;
    this.stream = stream;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public InputStream getInputStream() throws IOException {
    return new ByteArrayInputStream(read(Integer.MAX_VALUE));
  }

  @Override
  public byte[] read(int maxBytes) throws IOException {
    if (seen.size() < maxBytes) {
      seen.writeBytes(stream.readNBytes(maxBytes - seen.size()));
    }
    byte[] bytes = seen.toByteArray();
    return bytes.length > maxBytes ? Arrays.copyOf(bytes, maxBytes) : bytes;
  }
}
