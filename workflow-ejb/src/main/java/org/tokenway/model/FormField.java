package org.tokenway.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code formProperty}, or a {@code formField} of {@code formData}.
 *
 * @param variable the variable that holds the value, if it is not named by the id
 * @param options the values of an {@code enum}
 * @param constraints rules such as {@code minlength}; a {@code formField} also says {@code
 *     required} and {@code readonly} this way, which {@link #isRequired} and {@link #isWritable}
 *     allow for
 */
public record FormField(
    String id,
    @Nullable String label,
    @Nullable String type,
    @Nullable String variable,
    @Nullable String expression,
    @Nullable String defaultValue,
    @Nullable String datePattern,
    Access access,
    List<Option> options,
    List<Constraint> constraints) {

  /** What a user may and must do with a field. */
  public record Access(boolean readable, boolean writable, boolean required) {
    public static final Access OPTIONAL = new Access(true, true, false);
  }

  /** One value of an {@code enum}. */
  public record Option(String id, @Nullable String label) {}

  /** A rule that a value has to meet. */
  public record Constraint(String name, @Nullable String config) {}

  public FormField {
    options = List.copyOf(options);
    constraints = List.copyOf(constraints);
  }

  public boolean isRequired() {
    return access.required() || has("required");
  }

  public boolean isWritable() {
    return access.writable() && !has("readonly");
  }

  private boolean has(String constraint) {
    return constraints.stream().anyMatch(each -> each.name().equals(constraint));
  }
}
