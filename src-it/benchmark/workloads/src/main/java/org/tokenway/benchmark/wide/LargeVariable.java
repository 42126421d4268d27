package org.tokenway.benchmark.wide;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.tokenway.benchmark.workload.Check;

/** Starts an instance with kilobytes that do not compress, reads them, and completes its task. */
record LargeVariable(Stage stage) implements Scenario {
  @Override
  public void prepare() {
    stage.deploy(List.of(Bpmn.TASK));
  }

  @Override
  public void measure(Stopwatch watch) {
    byte[] document = new byte[1000 * stage.size()];
    new Random(1).nextBytes(document);
    int instances =
        watch.median(
            stage.label("Start with a variable of %,d kB, read it, complete"),
            7,
            number -> {
              String id =
                  stage.engine().start(stage.key(), new HashMap<>(Map.of("document", document)));
              byte[] read = (byte[]) stage.operations().variables(id).get("document");
              Check.same("The same bytes", true, Arrays.equals(document, read));
              stage.advance(id, 1);
            });
    Check.equal("Ended", instances, stage.history().countEnded(stage.key()));
  }
}
