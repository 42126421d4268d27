package org.tokenway.job;

import java.util.List;
import java.util.Map;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.kernel.port.GraphSource;

/**
 * The job that does one turn of a batch. It belongs to no instance, and its process is the engine's
 * own.
 *
 * @param expressions reads the names and form keys of the tasks that it migrates
 */
public record BatchBehavior(ExpressionParser expressions) implements ActivityBehavior {
  static final String NODE = "batch";

  /** No definition has the version 0. */
  static final String DEFINITION = DefinitionStore.idOf(NODE, 0, "tokenway");

  /** Returns a source of graphs that also knows the one of these jobs. */
  public GraphSource addedTo(GraphSource deployed) {
    var node =
        new Node(
            NODE,
            null,
            null,
            this,
            null,
            List.of(),
            List.of(),
            Hooks.NONE,
            Async.NONE,
            List.of(),
            null);
    var own =
        new ProcessGraph(
            DEFINITION, NODE, Map.of(NODE, node), Map.of(), List.of(), Candidates.NONE, Map.of());
    return (id, definitions) -> id.equals(DEFINITION) ? own : deployed.graph(id, definitions);
  }

  @Override
  public Step enter(Execution job) {
    BatchTurn.of(job).ifPresent(turn -> turn.run(expressions));
    return Execution::remove;
  }

  /** Replaces a turn that was rolled back, and tells whether its items may be to blame. */
  boolean recover(Execution job, String message) {
    boolean replaced = BatchTurn.of(job).map(turn -> turn.recover(message)).orElse(true);
    if (replaced) {
      job.remove();
    }
    return replaced;
  }
}
