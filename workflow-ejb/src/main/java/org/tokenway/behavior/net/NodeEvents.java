package org.tokenway.behavior.net;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import org.tokenway.api.ExecutionListener;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Token;
import org.tokenway.spi.NodeEvent;

/** Tells the application's listeners what happens at the nodes of nets. */
record NodeEvents(List<Consumer<NodeEvent>> listeners) {
  static final String FROM_START = "FROM_START_NODE";

  void tell(NodeEvent.Type type, Execution at) {
    tell(type, at, at.node().id(), at.state().token);
  }

  void tell(NodeEvent.Type type, Execution within, String elementId, Token token) {
    if (!listeners.isEmpty()) {
      var event =
          new NodeEvent(
              type,
              within.getProcessInstanceId(),
              elementId,
              new NodeEvent.Token(
                  token.alive(),
                  token.value(),
                  token.step(),
                  requireNonNullElse(token.origin(), FROM_START)));
      listeners.forEach(listener -> listener.accept(event));
    }
  }

  /**
   * Sends a node's last token on, and tells of its completion once all that this sets off has run.
   */
  Step completedAfter(Step departure, Execution node) {
    if (listeners.isEmpty()) {
      return departure;
    }
    // A long loop has many of these waiting, so they hold on to little.
    String id = node.node().id();
    Token token = node.state().token;
    return departure
        .on(instance -> node)
        .then(instance -> tell(NodeEvent.Type.COMPLETED, instance, id, token))
        .on(Execution::parent);
  }

  /**
   * Returns the listener of an edge. A token enters the edge's target as soon as it has taken it.
   */
  List<ExecutionListener> ofEdge(String edgeId) {
    return listeners.isEmpty()
        ? List.of()
        : List.of(
            delegate -> {
              var arriving = (Execution) delegate;
              tell(NodeEvent.Type.TAKEN, arriving, edgeId, arriving.state().token);
              tell(NodeEvent.Type.ENTERED, arriving);
            });
  }
}
