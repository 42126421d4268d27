package org.tokenway.kernel;

import java.util.function.Consumer;

/**
 * A node to start inside a scope, by no edge.
 *
 * @param nodeId the node
 * @param prepare gives the new execution its variables and memory
 */
public record Start(String nodeId, Consumer<Execution> prepare) {
  public static Start at(String nodeId) {
    return new Start(nodeId, execution -> {});
  }

  Execution prepareIn(Execution scope) {
    Execution child = scope.tree().addChild(scope, Role.ELEMENT, nodeId);
    child.state().token = scope.state().token.inside();
    prepare.accept(child);
    return child;
  }
}
