package org.tokenway.command;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.ProcessInstanceBuilder;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.InstanceView;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;
import org.tokenway.kernel.port.StartKeys;

/** Collects what an instance starts with, and starts it at most once for each idempotency key. */
public final class NewInstance implements ProcessInstanceBuilder {
  private final CommandExecutor commands;
  private final Queries queries;
  private final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
  private @Nullable String processKey;
  private @Nullable String definitionId;
  private @Nullable String businessKey;
  private @Nullable String idempotencyKey;

  public NewInstance(CommandExecutor commands, Queries queries) {
    this.commands = commands;
    this.queries = queries;
  }

  @Override
  public NewInstance processDefinitionKey(String processDefinitionKey) {
    processKey = Texts.required("The key of a process", processDefinitionKey);
    return this;
  }

  @Override
  public NewInstance processDefinitionId(String processDefinitionId) {
    definitionId = Texts.required("The id of a definition", processDefinitionId);
    return this;
  }

  @Override
  public NewInstance businessKey(@Nullable String businessKey) {
    this.businessKey = Texts.optionalName("The business key", businessKey);
    return this;
  }

  @Override
  public NewInstance addVariable(String name, @Nullable Object value) {
    variables.put(Access.variableName(name), value);
    return this;
  }

  @Override
  public NewInstance addVariables(Map<String, ?> variables) {
    Texts.required("The map of variables", variables).forEach(this::addVariable);
    return this;
  }

  @Override
  public NewInstance idempotencyKey(String key) {
    idempotencyKey = Texts.name("The idempotency key", key);
    return this;
  }

  @Override
  public ProcessInstance start() {
    return start("startProcessInstance", (context, graph) -> new Input(variables, Map.of()));
  }

  /** Starts with what a function makes of the process. It may refuse, with nothing changed. */
  public ProcessInstance start(
      String operation, BiFunction<CommandContext, ProcessGraph, Input> input) {
    if ((processKey == null) == (definitionId == null)) {
      throw new InvalidArgumentException(
          "Name the process by either processDefinitionKey or processDefinitionId");
    }
    return commands.write(operation, context -> start(context, input));
  }

  private ProcessInstance start(
      CommandContext context, BiFunction<CommandContext, ProcessGraph, Input> inputOf) {
    ProcessDefinition definition =
        definitionId == null
            ? Access.latestDefinition(context, requireNonNull(processKey))
            : Access.definition(context, definitionId);
    StartKeys keys = context.store().startKeys();
    StartKeys.Key key =
        idempotencyKey == null
            ? null
            : new StartKeys.Key(definition.getKey(), context.caller().userId(), idempotencyKey);
    // A repeat succeeds even where a first start no longer would.
    Optional<String> earlier = Optional.ofNullable(key).flatMap(keys::instanceOf);
    if (earlier.isPresent()) {
      return existing(earlier.get());
    }
    ProcessGraph graph = Access.start(context, definition);
    Input input = inputOf.apply(context, graph);
    Payload payload = context.encode(input.variables());
    String id = context.newId();
    String holder = key == null ? id : keys.claim(key, id);
    if (!holder.equals(id)) {
      return existing(holder);
    }
    Execution instance = context.newInstance(id, graph, businessKey, payload);
    input.attachTo(instance).forEach(instance::writeLocal);
    return InstanceView.of(context.start(instance).state());
  }

  private ProcessInstance existing(String id) {
    ProcessInstance found = queries.historicInstances().processInstanceId(id).singleResult();
    if (found == null) {
      throw new ObjectNotFoundException(
          "Instance " + id + ", which this idempotency key started, has just been deleted");
    }
    return found;
  }
}
