package org.tokenway.spi;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the settings of an installation. */
public final class Settings {
  private Settings() {}

  /**
   * Returns a system property, such as {@code tokenway.db.url}, or else the environment variable of
   * that name, {@code TOKENWAY_DB_URL}. A blank value counts as none.
   */
  public static Optional<String> get(String property) {
    String variable = property.toUpperCase(Locale.ROOT).replace('.', '_');
    return Stream.of(System.getProperty(property), System.getenv(variable))
        .filter(value -> value != null && !value.isBlank())
        .findFirst();
  }
}
