package org.tokenway.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.MessageCorrelationBuilder;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Correlation;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.InstanceView;
import org.tokenway.kernel.Messages;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Subscriber;
import org.tokenway.kernel.Texts;

/** Collects what is known of a message's receiver, and delivers it. */
final class MessageCorrelation implements MessageCorrelationBuilder {
  private final CommandExecutor commands;
  private final String name;
  private final Map<String, @Nullable Object> keys = new LinkedHashMap<>();
  private final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
  private @Nullable ExecutionId instance;
  private @Nullable String businessKey;

  MessageCorrelation(CommandExecutor commands, String name) {
    this.commands = commands;
    this.name = name;
  }

  @Override
  public MessageCorrelationBuilder processInstanceId(String processInstanceId) {
    instance = ExecutionId.parse(processInstanceId);
    return this;
  }

  @Override
  public MessageCorrelationBuilder processInstanceBusinessKey(String businessKey) {
    this.businessKey = Texts.required("The business key", businessKey);
    return this;
  }

  @Override
  public MessageCorrelationBuilder processInstanceVariableEquals(
      String name, @Nullable Object value) {
    keys.put(Access.variableName(name), value);
    return this;
  }

  @Override
  public MessageCorrelationBuilder setVariable(String name, @Nullable Object value) {
    variables.put(name, value);
    return this;
  }

  @Override
  public MessageCorrelationBuilder setVariables(Map<String, ?> variables) {
    this.variables.putAll(Texts.required("The map of variables", variables));
    return this;
  }

  @Override
  public ProcessInstance correlate() {
    return commands.write(
        "correlate",
        context -> {
          Payload payload = prepare(context);
          Optional<Execution> receiver =
              Messages.receiver(context, name, new Correlation(instance, businessKey, keys));
          if (receiver.isPresent()) {
            deliver(receiver.get(), payload);
            return InstanceView.of(receiver.get().instance().state());
          }
          Optional<Subscriber> start =
              instance == null ? Messages.startEvent(context, name) : Optional.empty();
          return Instances.start(
              context, start.orElseThrow(this::noReceiver), businessKey, variables);
        });
  }

  @Override
  public int correlateAll() {
    return commands.write(
        "correlateAll",
        context -> {
          Payload payload = prepare(context);
          List<Execution> receivers =
              Messages.receivers(
                  context, name, new Correlation(instance, businessKey, keys), Integer.MAX_VALUE);
          receivers.forEach(receiver -> deliver(receiver, payload));
          return receivers.size();
        });
  }

  private Payload prepare(CommandContext context) {
    context.caller().requireAdmin("send messages");
    return context.encode(variables);
  }

  private void deliver(Execution receiver, Payload payload) {
    receiver.context().recordOperation(receiver, "messageEventReceived", name);
    receiver.context().run(receiver, Step.fire(payload));
  }

  private ObjectNotFoundException noReceiver() {
    return new ObjectNotFoundException(
        "No active instance%s%s%s waits for the message '%s', and it starts no process"
            .formatted(
                instance == null ? "" : " " + instance,
                businessKey == null ? "" : " with the business key '" + businessKey + "'",
                keys.isEmpty() ? "" : " with those values of " + keys.keySet(),
                name));
  }
}
