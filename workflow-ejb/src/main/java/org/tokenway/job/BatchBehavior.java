package org.tokenway.job;

import java.util.Map;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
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
    return deployed.with(ProcessGraph.ofJobs(NODE, Map.of(NODE, this)));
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
