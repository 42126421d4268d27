package org.tokenway.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The application's code that a task, listener or message event calls. */
public record Implementation(Kind kind, String value, List<Field> fields) {

  /** How the value names the code. */
  public enum Kind {
    CLASS,
    EXPRESSION,
    DELEGATE_EXPRESSION,
    /** A task that the engine supplies: {@code mail}. */
    TYPE
  }

  /** A value to inject: a fixed string, or else an expression. */
  public record Field(String name, @Nullable String string, @Nullable String expression) {}

  public Implementation {
    fields = List.copyOf(fields);
  }

  public static Implementation ofClass(String className, Field... fields) {
    return new Implementation(Kind.CLASS, className, List.of(fields));
  }

  public static Implementation ofExpression(String expression) {
    return new Implementation(Kind.EXPRESSION, expression, List.of());
  }

  public static Implementation ofDelegateExpression(String expression, Field... fields) {
    return new Implementation(Kind.DELEGATE_EXPRESSION, expression, List.of(fields));
  }
}
