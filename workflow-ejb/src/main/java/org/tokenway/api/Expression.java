package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** An expression of a model, parsed. A delegate's injected field can have this type. */
public interface Expression {
  @Nullable Object getValue(VariableScope scope);

  String getExpressionText();
}
