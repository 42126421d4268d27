package org.tokenway.command;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessInstance;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.InstanceView;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Role;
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
    setSuspended(root, suspended, null);
  }

  static void setSuspended(Execution root, boolean suspended, @Nullable String reason) {
    if (root.state().suspended == suspended) {
      return;
    }
    CommandContext context = root.context();
    context.recordOperation(
        root, new Operation(suspended ? "suspend" : "activate", null, reason, null));
    List<Execution> all = root.subtree();
    all.forEach(execution -> execution.setSuspended(suspended));
    // An operator may have changed variables meanwhile.
    for (Execution scope : suspended ? List.<Execution>of() : all) {
      if (scope.state().role == Role.INSTANCE && scope.contents().conditions > 0) {
        context.run(scope, Step.CHECK_CONDITIONS);
      }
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
