package org.tokenway.command;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionQuery;
import org.tokenway.api.MessageCorrelationBuilder;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.ProcessInstanceBuilder;
import org.tokenway.api.ProcessInstanceQuery;
import org.tokenway.api.RuntimeService;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Messages;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Subscriber;
import org.tokenway.kernel.Subscription;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;

/**
 * The runtime service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 */
public record RuntimeCommands(CommandExecutor commands, Queries queries) implements RuntimeService {
  @Override
  public ProcessInstanceBuilder createProcessInstanceBuilder() {
    return new NewInstance(commands, queries);
  }

  @Override
  public ProcessInstance startProcessInstanceByKey(
      String key, @Nullable String businessKey, @Nullable Map<String, ?> variables) {
    return commands.write(
        "startProcessInstanceByKey",
        context ->
            Instances.start(
                context, Access.latestDefinition(context, key), null, businessKey, variables));
  }

  @Override
  public ProcessInstance startProcessInstanceById(
      String id, @Nullable String businessKey, @Nullable Map<String, ?> variables) {
    return commands.write(
        "startProcessInstanceById",
        context ->
            Instances.start(context, Access.definition(context, id), null, businessKey, variables));
  }

  @Override
  public ProcessInstance startProcessInstanceByMessage(
      String messageName, @Nullable String businessKey, @Nullable Map<String, ?> variables) {
    return commands.write(
        "startProcessInstanceByMessage",
        context -> {
          Subscriber event =
              Messages.startEvent(context, Texts.name("The name of a message", messageName))
                  .orElseThrow(
                      () ->
                          new ObjectNotFoundException(
                              "No active process starts with the message '" + messageName + "'"));
          return Instances.start(context, event, businessKey, variables);
        });
  }

  @Override
  public List<ProcessInstance> startProcessInstancesByCondition(
      @Nullable String businessKey, Map<String, ?> variables) {
    return commands.write(
        "startProcessInstancesByCondition",
        context -> {
          context.caller().requireAdmin("evaluate start conditions");
          Texts.required("The map of variables", variables);
          var started = new ArrayList<ProcessInstance>();
          for (Subscriber event : context.startSubscribers(Subscription.CONDITION)) {
            Execution guard = context.trees().lockElement(event.id(), true);
            if (guard != null && guard.catcher().trigger().holds(guard.with(variables))) {
              started.add(Instances.start(context, event, businessKey, variables));
            }
          }
          return List.copyOf(started);
        });
  }

  @Override
  public void trigger(String executionId, @Nullable Map<String, ?> variables) {
    operate("trigger", executionId, null, execution -> Decisions.trigger(execution, variables));
  }

  @Override
  public void messageEventReceived(
      String messageName, String executionId, @Nullable Map<String, ?> variables) {
    deliver(
        "messageEventReceived",
        new Subscription(
            Subscription.Kind.MESSAGE, Texts.name("The name of a message", messageName)),
        executionId,
        variables);
  }

  @Override
  public void signalEventReceived(
      String signalName, String executionId, @Nullable Map<String, ?> variables) {
    deliver(
        "signalEventReceived",
        new Subscription(Subscription.Kind.SIGNAL, Texts.name("The name of a signal", signalName)),
        executionId,
        variables);
  }

  private void deliver(
      String operation,
      Subscription event,
      String executionId,
      @Nullable Map<String, ?> variables) {
    operate(
        operation,
        executionId,
        event.name(),
        execution -> Decisions.deliver(event, execution, variables));
  }

  @Override
  public void signalEventReceived(String signalName, @Nullable Map<String, ?> variables) {
    commands.change(
        "signalEventReceived",
        context -> {
          context.caller().requireAdmin("throw signals");
          context.broadcast(
              Texts.name("The name of a signal", signalName), context.encode(variables));
        });
  }

  @Override
  public MessageCorrelationBuilder createMessageCorrelation(String messageName) {
    return new MessageCorrelation(commands, Texts.name("The name of a message", messageName));
  }

  @Override
  public List<String> getEnabledActivitiesFromAdhocSubProcess(String executionId) {
    return commands.read(
        "getEnabledActivitiesFromAdhocSubProcess",
        context -> {
          Execution scope = Access.readExecution(context, executionId);
          return Decisions.adHoc(scope).enabled(scope).stream().map(Node::elementIdOf).toList();
        });
  }

  @Override
  public void executeActivityInAdhocSubProcess(String executionId, String activityId) {
    operate(
        "executeActivityInAdhocSubProcess",
        executionId,
        activityId,
        scope -> Decisions.startIn(scope, activityId));
  }

  @Override
  public void completeAdhocSubProcess(String executionId) {
    operate(
        "completeAdhocSubProcess",
        executionId,
        null,
        scope -> Step.decide(Decisions.adHoc(scope)::close));
  }

  /**
   * Runs an operator's call on an execution. The decision may still refuse it, with nothing
   * changed.
   */
  private void operate(
      String operation,
      String executionId,
      @Nullable String detail,
      Function<Execution, Step> decision) {
    commands.change(
        operation,
        context -> {
          Execution execution = Access.operate(context, executionId, "call " + operation);
          Step step = decision.apply(execution);
          context.recordOperation(execution, operation, detail);
          context.run(execution, step);
        });
  }

  @Override
  public void deleteProcessInstance(String processInstanceId, @Nullable String deleteReason) {
    String reason = requireNonNullElse(Texts.text("The reason", deleteReason), "Deleted");
    commands.change(
        "deleteProcessInstance",
        context ->
            Instances.cancel(
                Access.lockRoot(context, processInstanceId, "cancel an instance"), reason));
  }

  @Override
  public void suspendProcessInstanceById(String processInstanceId) {
    commands.change(
        "suspendProcessInstanceById",
        context ->
            Instances.setSuspended(
                Access.lockRoot(context, processInstanceId, "suspend an instance"), true));
  }

  @Override
  public void activateProcessInstanceById(String processInstanceId) {
    commands.change(
        "activateProcessInstanceById",
        context ->
            Instances.setSuspended(
                Access.lockRoot(context, processInstanceId, "resume an instance"), false));
  }

  @Override
  public List<String> getActiveActivityIds(String executionId) {
    return commands.read(
        "getActiveActivityIds",
        context -> {
          Execution top = Access.readExecution(context, executionId);
          return top.subtree().stream()
              .filter(
                  execution ->
                      execution.state().role == Role.ELEMENT
                          && execution.state().instance == top.state().instance)
              .filter(
                  execution -> execution.node().type() != null || execution.contents().isEmpty())
              .map(execution -> Node.elementIdOf(execution.node().id()))
              .toList();
        });
  }

  @Override
  public @Nullable Object getVariable(String executionId, String variableName) {
    return commands.find(
        "getVariable",
        context ->
            Access.readExecution(context, executionId)
                .getVariable(Access.variableName(variableName)));
  }

  @Override
  public boolean hasVariable(String executionId, String variableName) {
    return commands.read(
        "hasVariable",
        context ->
            Access.readExecution(context, executionId)
                .hasVariable(Access.variableName(variableName)));
  }

  @Override
  public Map<String, @Nullable Object> getVariables(String executionId) {
    return commands.read(
        "getVariables", context -> Access.readExecution(context, executionId).getVariables());
  }

  @Override
  public @Nullable Object getVariableLocal(String executionId, String variableName) {
    return commands.find(
        "getVariableLocal",
        context ->
            Access.readExecution(context, executionId)
                .getVariableLocal(Access.variableName(variableName)));
  }

  @Override
  public Map<String, @Nullable Object> getVariablesLocal(String executionId) {
    return commands.read(
        "getVariablesLocal",
        context -> Access.readExecution(context, executionId).getVariablesLocal());
  }

  @Override
  public void setVariables(String executionId, Map<String, ?> variables) {
    write(executionId, variables, Execution::write);
  }

  @Override
  public void setVariablesLocal(String executionId, Map<String, ?> variables) {
    write(executionId, variables, Execution::writeLocal);
  }

  @Override
  public void removeVariable(String executionId, String variableName) {
    String name = Access.variableName(variableName);
    write(executionId, Map.of(), (execution, none) -> execution.removeVariable(name));
  }

  private void write(
      String executionId, Map<String, ?> variables, BiConsumer<Execution, Payload> write) {
    commands.change(
        "setVariables",
        context -> {
          Payload payload = context.encode(variables);
          context.run(
              Access.operate(context, executionId, "change an instance's variables"),
              execution -> write.accept(execution, payload));
        });
  }

  @Override
  public ProcessInstanceQuery createProcessInstanceQuery() {
    return queries.instances();
  }

  @Override
  public ExecutionQuery createExecutionQuery() {
    return queries.executions();
  }
}
