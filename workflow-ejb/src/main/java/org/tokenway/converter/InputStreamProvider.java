package org.tokenway.converter;

import java.io.IOException;
import java.io.InputStream;

/** Something that can be read. */
public interface InputStreamProvider {
  /** Opens a new stream from the start, which the caller closes. */
  InputStream getInputStream() throws IOException;
}
