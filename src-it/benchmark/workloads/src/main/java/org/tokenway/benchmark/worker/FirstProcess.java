package org.tokenway.benchmark.worker;

import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.EngineFactory;
import org.tokenway.benchmark.workload.Check;
import org.tokenway.benchmark.workload.Models;
import org.tokenway.benchmark.workload.Workload;

/** Builds an engine in memory, runs one process and exits. Argument: the engine's factory. */
public final class FirstProcess {
  private FirstProcess() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Engine engine = EngineFactory.named(args[0]).inMemory();
    Models.deploy(engine, Workload.W1.key());
    Check.same("Ended", true, engine.history().hasEnded(Workload.W1.run(engine, 0)));
    System.exit(0);
  }
}
