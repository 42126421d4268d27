package org.tokenway.kernel;

import java.util.Map;

/**
 * Variables that a call brings, already encoded: a bad value is refused before anything changes.
 */
public final class Payload {
  public static final Payload EMPTY = new Payload(Map.of());

  final Map<String, Variable> variables;

  Payload(Map<String, Variable> variables) {
    this.variables = variables;
  }
}
