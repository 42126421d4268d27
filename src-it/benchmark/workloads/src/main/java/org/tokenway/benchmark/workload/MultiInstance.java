package org.tokenway.benchmark.workload;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.engine.Engine;

/** W5: the times to start many parallel tasks of one activity, and to complete them one by one. */
public record MultiInstance(double startMillis, double completeMillis) implements Serializable {
  public static MultiInstance measure(Engine engine, int tasks) {
    long before = System.nanoTime();
    String id = engine.start("w5", new HashMap<>(Map.of("n", tasks)));
    long started = System.nanoTime();
    List<String> open = engine.openTasks(id);
    Check.equal("w5 open tasks", tasks, open.size());
    open.forEach(engine::complete);
    long completed = System.nanoTime();
    Check.same("w5 ended", true, engine.history().hasEnded(id));
    return new MultiInstance((started - before) / 1e6, (completed - started) / 1e6);
  }
}
