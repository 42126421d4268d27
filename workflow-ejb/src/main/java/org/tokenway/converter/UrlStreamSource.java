package org.tokenway.converter;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;

/** A document at a URL that the application trusts. Each reading fetches it again. */
public final class UrlStreamSource implements StreamSource {
  private static final int TIMEOUT_MILLIS = 30_000;

  private final URL url;

  public UrlStreamSource(URL url) {
    this.url = url;
  }

  /** Returns only the path, since the rest of a URL may hold a secret. */
  @Override
  public String getName() {
    return url.getPath();
  }

  @Override
  public InputStream getInputStream() throws IOException {
    URLConnection connection = url.openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    // A cached jar would stay open after its application is undeployed.
    connection.setUseCaches(false);
    return connection.getInputStream();
  }
}
