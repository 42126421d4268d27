package org.tokenway.api;

/** What a field holds. */
public enum FormType {
  /** A {@code String} of one line. */
  TEXT("string"),
  /** A {@code String} of any number of lines. */
  LONG_TEXT("textarea"),
  /** A {@code Long}. */
  WHOLE_NUMBER("long"),
  /** A {@code BigDecimal}. */
  DECIMAL("decimal"),
  /** A {@code LocalDate}. */
  DATE("date"),
  /** A {@code Boolean}. */
  BOOLEAN("boolean"),
  /** The id of one of the field's options. */
  CHOICE("enum"),
  /** A {@link FormFile} when it is submitted, and an {@link Attachment} when it is shown. */
  FILE("file");

  private final String name;

  FormType(String name) {
    this.name = name;
  }

  /** Returns what a model calls the type. */
  public String getName() {
    return name;
  }
}
