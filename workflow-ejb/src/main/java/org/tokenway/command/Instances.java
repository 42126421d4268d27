package org.tokenway.command;

import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/** What operators do to a whole instance, be it by its id or through its definition. */
final class Instances {
  private Instances() {}

  static void cancel(Execution root, String reason) {
    root.context().recordOperation(root, "deleteProcessInstance", reason);
    root.context().run(root, Step.cancel(reason));
  }

  static void setSuspended(Execution root, boolean suspended) {
    if (root.state().suspended != suspended) {
      root.context().recordOperation(root, suspended ? "suspend" : "activate", null);
      root.subtree().forEach(execution -> execution.setSuspended(suspended));
    }
  }
}
