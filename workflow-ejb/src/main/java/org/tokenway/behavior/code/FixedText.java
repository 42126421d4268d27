package org.tokenway.behavior.code;

import org.tokenway.api.Expression;
import org.tokenway.api.VariableScope;

/** Text that is never evaluated, whatever it contains. */
public record FixedText(String getExpressionText) implements Expression {
  @Override
  public Object getValue(VariableScope scope) {
    return getExpressionText;
  }
}
