package org.tokenway.kernel.port;

import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;

/** Parses the expressions of models. Thread-safe, as the expressions are. */
public interface ExpressionParser {
  /**
   * Parses text in which <code>${..}</code> or <code>#{..}</code> may occur.
   *
   * @throws InvalidArgumentException if it is not well-formed
   */
  Expression parse(String text);
}
