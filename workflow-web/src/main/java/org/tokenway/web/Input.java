package org.tokenway.web;

import org.jspecify.annotations.Nullable;

/** Tidies what people type. */
final class Input {
  private Input() {}

  /** Drops the spaces around a text, and gives null for an empty one. */
  static @Nullable String orNull(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }
}
