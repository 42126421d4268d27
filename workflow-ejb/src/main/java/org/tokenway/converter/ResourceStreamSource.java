package org.tokenway.converter;

import static java.util.Objects.requireNonNullElse;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** A document on the class path. */
public final class ResourceStreamSource implements StreamSource {
  private final String resource;
  private final ClassLoader classLoader;

  /** Looks in the class loader of the calling thread. */
  public ResourceStreamSource(String resource) {
    this(
        resource,
        requireNonNullElse(
            Thread.currentThread().getContextClassLoader(),
            ResourceStreamSource.class.getClassLoader()));
  }

  public ResourceStreamSource(String resource, ClassLoader classLoader) {
    this.resource = resource.startsWith("/") ? resource.substring(1) : resource;
    this.classLoader = classLoader;
  }

  @Override
  public String getName() {
    return resource;
  }

  @Override
  public InputStream getInputStream() throws IOException {
    InputStream stream = classLoader.getResourceAsStream(resource);
    if (stream == null) {
      throw new FileNotFoundException("it is not on the class path");
    }
    return stream;
  }
}
