package org.tokenway.command;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessInstance;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.InstanceView;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Subscriber;

/** What calls do to a whole instance, whichever way they name it. */
final class Instances {
  private Instances() {}

  static void cancel(Execution root, String reason) {
    root.context()
        .recordOperation(root, new Operation("deleteProcessInstance", null, reason, null));
    root.context().run(root, Step.cancel(reason));
  }

  static void setSuspended(Execution root, boolean suspended) {
    if (root.state().suspended != suspended) {
      root.context().recordOperation(root, suspended ? "suspend" : "activate", null);
      root.subtree().forEach(execution -> execution.setSuspended(suspended));
    }
  }

  static ProcessInstance start(
      CommandContext context,
      Subscriber event,
      @Nullable String businessKey,
      @Nullable Map<String, ?> variables) {
    return start(
        context,
        Access.definition(context, event.definitionId()),
        event.nodeId(),
        businessKey,
        variables);
  }

  static ProcessInstance start(
      CommandContext context,
      ProcessDefinition definition,
      @Nullable String event,
      @Nullable String businessKey,
      @Nullable Map<String, ?> variables) {
    return InstanceView.of(
        context
            .start(Access.start(context, definition), event, businessKey, context.encode(variables))
            .state());
  }
}
