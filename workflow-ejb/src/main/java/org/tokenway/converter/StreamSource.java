package org.tokenway.converter;

import java.io.IOException;
import java.io.InputStream;

/** A document that can be read any number of times. */
public interface StreamSource extends InputStreamProvider {
  /** Returns the name by which problems refer to the document. */
  String getName();

  /** Returns the document, or its first {@code maxBytes} bytes if it is longer. */
  default byte[] read(int maxBytes) throws IOException {
    try (InputStream stream = getInputStream()) {
      return stream.readNBytes(maxBytes);
    }
  }
}
