package org.tokenway.command;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ActivityStatistics;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.OperatorService;
import org.tokenway.api.StepTarget;
import org.tokenway.api.WaitState;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;

/**
 * The operator's service.
 *
 * @param commands runs its commands
 * @param queries reads what waits, and the trail
 * @param diagrams draws definitions
 */
public record OperatorCommands(CommandExecutor commands, Queries queries, Diagrams diagrams)
    implements OperatorService {
  @Override
  public List<WaitState> getWaitStates(String processInstanceId, int most) {
    ExecutionId id = ExecutionId.parse(processInstanceId);
    if (most < 0) {
      throw new InvalidArgumentException("The most to return must not be negative, but is " + most);
    }
    return commands.read(
        "getWaitStates",
        context -> {
          requireInvolved(context, processInstanceId);
          List<WaitState> waits = new Waits(context, queries.overview()).of(id, most);
          if (waits.isEmpty()) {
            requireExisting(processInstanceId);
          }
          return waits;
        });
  }

  @Override
  public Map<String, Long> countRunningInstances(Collection<String> processDefinitionIds) {
    return read(
        "countRunningInstances",
        context -> queries.overview().runningInstances(processDefinitionIds));
  }

  @Override
  public List<ActivityStatistics> getActivityStatistics(String processDefinitionId) {
    return read(
        "getActivityStatistics",
        context ->
            Access.definition(context, processDefinitionId).isExecutable()
                ? Statistics.of(
                    context.graph(processDefinitionId),
                    queries.overview().crowds(processDefinitionId),
                    context.now())
                : List.of());
  }

  @Override
  public InputStream getAnnotatedDiagram(String processDefinitionId, Map<String, String> notes) {
    read("getAnnotatedDiagram", context -> true);
    var checked = new HashMap<String, String>();
    Texts.<Map<String, ?>>required("The map of notes", notes)
        .forEach(
            (id, note) ->
                checked.put(
                    Texts.required("An element's id", id),
                    Texts.required("A note", note).toString()));
    return diagrams.ofDefinition(processDefinitionId, checked);
  }

  @Override
  public void setVariable(String executionId, String name, @Nullable Object value, String reason) {
    mend(
        new Operation("setVariable", Access.variableName(name), required(reason), null),
        executionId,
        execution -> {
          Payload variable = execution.context().encode(Collections.singletonMap(name, value));
          return same -> execution.write(variable);
        });
  }

  @Override
  public void removeVariable(String executionId, String name, String reason) {
    mend(
        new Operation("removeVariable", Access.variableName(name), required(reason), null),
        executionId,
        execution -> {
          if (!execution.hasVariable(name)) {
            throw new ObjectNotFoundException(
                "Execution " + executionId + " has no variable '" + name + "'");
          }
          return same -> execution.removeVariable(name);
        });
  }

  @Override
  public List<StepTarget> getMoveTargets(String executionId) {
    return read(
        "getMoveTargets", context -> Moves.targets(Access.readExecution(context, executionId)));
  }

  @Override
  public void moveToken(String executionId, String activityId, String reason) {
    mend(
        new Operation(
            "moveToken", Texts.required("The target", activityId), required(reason), null),
        executionId,
        execution -> Moves.move(Access.active(execution), activityId));
  }

  /** Locks, decides, records who asked and why, and only then runs. */
  private void mend(Operation operation, String executionId, Function<Execution, Step> decision) {
    commands.change(
        operation.name(),
        context -> {
          Execution execution = Access.lock(context, executionId, "call " + operation.name());
          Step step = decision.apply(execution);
          context.recordOperation(execution, operation);
          context.run(execution, step);
        });
  }

  @Override
  public void suspend(String processInstanceId, String reason) {
    change(
        "suspend", processInstanceId, reason, root -> Instances.setSuspended(root, true, reason));
  }

  @Override
  public void resume(String processInstanceId, String reason) {
    change(
        "resume", processInstanceId, reason, root -> Instances.setSuspended(root, false, reason));
  }

  @Override
  public void cancel(String processInstanceId, String reason) {
    Texts.text("The reason", reason);
    change("cancel", processInstanceId, reason, root -> Instances.cancel(root, reason));
  }

  private void change(String verb, String instanceId, String reason, Consumer<Execution> change) {
    required(reason);
    commands.change(
        verb,
        context -> change.accept(Access.lockRoot(context, instanceId, verb + " an instance")));
  }

  @Override
  public void writeAuditTrail(String processInstanceId, ZoneId zone, OutputStream csv) {
    boolean isAdmin =
        commands.read(
            "writeAuditTrail",
            context -> {
              requireInvolved(context, processInstanceId);
              requireExisting(processInstanceId);
              return context.caller().isAdmin();
            });
    AuditCsv.write(
        csv,
        zone,
        isAdmin,
        reader -> queries.auditTrail().read(ExecutionId.parse(processInstanceId), reader));
  }

  @Override
  public void writeAuditTrail(
      @Nullable String processDefinitionKey,
      Instant from,
      Instant until,
      ZoneId zone,
      OutputStream csv) {
    read("writeAuditTrail", context -> true);
    Texts.text("The key of a process", processDefinitionKey);
    if (Texts.required("The end", until).isBefore(Texts.required("The start", from))) {
      throw new InvalidArgumentException(
          "The period ends at " + until + ", before it begins at " + from);
    }
    AuditCsv.write(
        csv,
        zone,
        true,
        reader -> queries.auditTrail().read(processDefinitionKey, from, until, reader));
  }

  private <T> T read(String operation, Command<T> command) {
    return commands.read(
        operation,
        context -> {
          context.caller().requireAdmin("call " + operation);
          return command.execute(context);
        });
  }

  private static void requireInvolved(CommandContext context, String instanceId) {
    if (!Access.isInvolved(context, ExecutionId.parse(instanceId).root())) {
      throw noInstance(instanceId);
    }
  }

  private void requireExisting(String instanceId) {
    if (queries.historicInstances().processInstanceId(instanceId).count() == 0) {
      throw noInstance(instanceId);
    }
  }

  private static ObjectNotFoundException noInstance(String id) {
    return new ObjectNotFoundException("There is no process instance with the id '" + id + "'");
  }

  private static String required(String reason) {
    // A space that does not break is no reason either.
    if (Texts.required("The reason", Texts.remark("The reason", reason))
        .matches("[\\p{Z}\\p{C}]*+")) {
      throw new InvalidArgumentException("The reason must not be blank");
    }
    return reason;
  }
}
