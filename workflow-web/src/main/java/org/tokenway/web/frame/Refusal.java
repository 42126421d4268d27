package org.tokenway.web.frame;

import org.jspecify.annotations.Nullable;

/** A page's own objection to what was typed. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final @Nullable String field;
  final String key;
  final String subject;

  /**
   * Describes one.
   *
   * @param field the field beside which it is shown; null for the top of the page
   * @param key the key of its text
   * @param subject what that text names
   */
  public Refusal(@Nullable String field, String key, Object subject) {
    super(key);
    this.field = field;
    this.key = key;
    this.subject = subject.toString();
  }

  public Refusal(@Nullable String field, String key) {
    this(field, key, "");
  }
}
