package org.tokenway.kernel;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves tokens to where no edge leads. Whoever asks has made sure that it is safe. */
public final class Relocation {
  /** In the memory of a step that has been redirected: the node to which its token goes. */
  public static final String DESTINATION = "jumpTo";

  private static final String ACROSS = "jumpAcross";

  private Relocation() {}

  /**
   * Has a step's token go to another node of its scope once the step has completed.
   *
   * @param across whether the node is on another branch of a net, whose joins must then be padded
   */
  public static void redirect(Execution step, String nodeId, boolean across) {
    step.remember(DESTINATION, nodeId);
    step.remember(ACROSS, across ? true : null);
  }

  public static boolean isRedirected(Execution step) {
    return step.recall(DESTINATION, String.class).isPresent();
  }

  /** Returns the step of a completed node that has been redirected. */
  static Optional<Step> redirection(Execution completed) {
    return completed
        .recall(DESTINATION, String.class)
        .map(
            nodeId ->
                completed.recall(ACROSS, Boolean.class).isPresent()
                    ? padded(nodeId)
                    : moveTo(List.of(nodeId), 1));
  }

  /** Ends a token, and starts nodes of its scope in its place, so many steps further. */
  public static Step moveTo(List<String> nodeIds, int steps) {
    return execution -> {
      Token token = execution.state().token;
      execution.remove();
      for (int last = nodeIds.size() - 1; last >= 0; last--) {
        execution
            .parent()
            .start(
                nodeIds.get(last),
                token.beside().atStep(token.step() + steps).from(execution.node().id()));
      }
    };
  }

  /**
   * Cancels a token's activity, and starts a node of its scope in its place. To the journal that is
   * automatic work, so that no withdrawal undoes it.
   *
   * @param origin the node that the new token seems to come from
   */
  public static Step abandonFor(String nodeId, String origin, String reason) {
    return step -> {
      if (step.state().phase == Phase.LEAVING) {
        step.state().work = Work.NONE; // It is in the journal already.
      }
      Token token = Lineage.leftByEvent(step, true);
      step.parent().start(nodeId, token.atStep(token.step() + 1).from(origin));
      step.cancel(reason);
    };
  }

  /**
   * Cancels all that runs in an instance, and starts one node there as if nothing had happened yet.
   */
  public static Step startOver(String nodeId, String reason) {
    return instance -> {
      List<Execution> cancelled = instance.children();
      long step = cancelled.stream().mapToLong(child -> child.state().token.step()).max().orElse(0);
      instance.contents().arrivals.clear();
      instance.contents().journal.entries.clear();
      instance.state().work = Work.NONE;
      List.copyOf(instance.state().memory.all().keySet()).stream()
          .filter(key -> !key.equals(Execution.START_EVENT))
          .forEach(key -> instance.remember(key, null));
      instance.start(nodeId, Token.FIRST.atStep(step)).remember(Rewind.REOPENED, "");
      cancelled.forEach(child -> child.cancel(reason));
    };
  }

  /**
   * Returns the nodes at which the living tokens of a scope are, or in front of which they wait.
   */
  public static Set<String> livingPositions(Execution scope, Execution except) {
    return Stream.concat(
            scope.children().stream()
                .filter(child -> !child.equals(except))
                .map(child -> child.node().id()),
            scope.contents().waiting().filter(Token::alive).map(scope.graph()::targetOf))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Moves a token, and then gives a dead token to each edge on which a join would wait in vain. */
  private static Step padded(String nodeId) {
    return execution -> {
      Execution scope = execution.parent();
      Set<String> positions = livingPositions(scope, execution);
      positions.add(nodeId);
      Set<String> ahead = scope.graph().downstreamOf(positions);
      scope.contents().retract(token -> !token.alive());
      scope.contents().journal.entries.clear();
      Token token = execution.state().token.causedBy(0);
      execution.state().token = token;
      moveTo(List.of(nodeId), 1).apply(execution);
      for (String id : ahead) {
        Node node = scope.graph().node(id);
        for (Edge edge : node.join() == null ? List.<Edge>of() : node.incoming()) {
          if (!edge.isLoop()
              && !ahead.contains(edge.source())
              && scope.contents().arrivalsOn(edge) == 0) {
            scope.send(List.of(token.along(edge, token.step(), edge.source(), false)));
          }
        }
      }
    };
  }
}
