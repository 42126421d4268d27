package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** Something in a model that keeps it from running as written. */
public final class ModelProblem {
  private final String code;
  private final String resourceName;
  private final int line;
  private final @Nullable String elementId;
  private final String message;

  /** Describes a problem, with a message that says what is wrong and what to do about it. */
  public ModelProblem(
      String code, String resourceName, int line, @Nullable String elementId, String message) {
    this.code = code;
    this.resourceName = resourceName;
    this.line = line;
    this.elementId = elementId;
    this.message = message;
  }

  /** Returns the kind of problem, such as {@code unsupported-element}. */
  public String getCode() {
    return code;
  }

  public String getResourceName() {
    return resourceName;
  }

  /** Returns the line in the file, or 0 where there is none. */
  public int getLine() {
    return line;
  }

  public @Nullable String getElementId() {
    return elementId;
  }

  public String getMessage() {
    return message;
  }

  @Override
  public String toString() {
    return resourceName
        + (line > 0 ? ", line " + line : "")
        + (elementId == null ? "" : ", element '" + elementId + "'")
        + ": "
        + message
        + " ["
        + code
        + "]";
  }
}
