package org.tokenway.benchmark.phase;

import java.io.IOException;
import org.tokenway.benchmark.driver.Bench;

/** A part of a run that can be chosen by name. */
public interface Phase {
  void run(Bench bench) throws IOException;
}
