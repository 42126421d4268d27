package org.tokenway.kernel.port;

import java.util.function.UnaryOperator;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;

/** Parses the expressions of models. Thread-safe, as the expressions are. */
public interface ExpressionParser {
  /**
   * Parses text in which <code>${..}</code> or <code>#{..}</code> may occur.
   *
   * @throws InvalidArgumentException if it is not well-formed
   */
  default Expression parse(String text) {
    return parse(text, UnaryOperator.identity());
  }

  /** Does the same, and passes each value through a function before it joins the text around it. */
  Expression parse(String text, UnaryOperator<String> escape);
}
