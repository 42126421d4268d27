package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/**
 * Something in a model that keeps it from running as written or, if it is a warning, that its
 * author may not have meant.
 */
public final class ModelProblem {
  private final String code;
  private final String resourceName;
  private final int line;
  private final @Nullable String elementId;
  private final String message;
  private final String remedy;
  private final boolean warning;

  /** Describes an error. */
  public ModelProblem(
      String code,
      String resourceName,
      int line,
      @Nullable String elementId,
      String message,
      String remedy) {
    this.code = code;
    this.resourceName = resourceName;
    this.line = line;
    this.elementId = elementId == null || elementId.isEmpty() ? null : elementId;
    this.message = message;
    this.remedy = remedy;
    this.warning = false;
  }

  private ModelProblem(ModelProblem error) {
    code = error.code;
    resourceName = error.resourceName;
    line = error.line;
    elementId = error.elementId;
    message = error.message;
    remedy = error.remedy;
    warning = true;
  }

  /** Returns the same problem as a warning. */
  public ModelProblem asWarning() {
    return new ModelProblem(this);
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

  /** Returns what is wrong. */
  public String getMessage() {
    return message;
  }

  /** Returns what to do about it. */
  public String getRemedy() {
    return remedy;
  }

  /** Tells whether the model can be deployed all the same. */
  public boolean isWarning() {
    return warning;
  }

  @Override
  public String toString() {
    return "%s%s%s: %s%s%s %s [%s]"
        .formatted(
            resourceName,
            line > 0 ? ", line " + line : "",
            elementId == null ? "" : ", element '" + elementId + "'",
            warning ? "Warning: " : "",
            message,
            message.endsWith(".") ? "" : ".",
            remedy,
            code);
  }
}
