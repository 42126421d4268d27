package org.tokenway.migration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.StepTarget;
import org.tokenway.behavior.signing.ResubmitBehavior;
import org.tokenway.command.Access;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Mapping;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Rebinding;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.Token;
import org.tokenway.kernel.port.ExpressionParser;

/**
 * Moves instances from one version of a process to another. It decides everything before it changes
 * anything.
 */
public final class Migration {
  private final ProcessGraph source;
  private final ProcessGraph target;
  private final Map<String, String> mappings;
  private final ExpressionParser expressions;
  private final Counterparts counterparts;
  private final Scopes scopes;

  public Migration(
      ProcessGraph source,
      ProcessGraph target,
      Map<String, String> mappings,
      ExpressionParser expressions) {
    this.source = source;
    this.target = target;
    this.mappings = mappings;
    this.expressions = expressions;
    this.counterparts = new Counterparts(source, target, mappings);
    this.scopes = new Scopes(counterparts);
  }

  /** Refuses two definitions that are not executable versions of one process, in one notation. */
  public static Migration between(
      CommandContext context, String sourceId, String targetId, ExpressionParser expressions) {
    ProcessGraph source = graphOf(context, sourceId);
    ProcessGraph target = graphOf(context, targetId);
    if (sourceId.equals(targetId) || !source.key().equals(target.key())) {
      throw new InvalidArgumentException(
          "Instances move between two versions of one process, so not from "
              + sourceId
              + " to "
              + targetId);
    } else if (Kinds.isNet(source) != Kinds.isNet(target)) {
      throw new InvalidArgumentException(
          "Instances of '" + source.key() + "' cannot move between BPMN and a Fire Workflow net");
    }
    return new Migration(source, target, Map.of(), expressions);
  }

  private static ProcessGraph graphOf(CommandContext context, String definitionId) {
    if (!Access.definition(context, definitionId).isExecutable()) {
      throw new InvalidArgumentException("Definition " + definitionId + " is not executable");
    }
    return context.graph(definitionId);
  }

  /** Returns the same migration with one more pair of elements. */
  public Migration with(String sourceElement, String targetElement) {
    var more = new LinkedHashMap<>(mappings);
    more.put(element(source, sourceElement), element(target, targetElement));
    return new Migration(source, target, more, expressions);
  }

  private static String element(ProcessGraph graph, String given) {
    String id = given.strip();
    if (!graph.nodes().containsKey(id)
        || id.equals(graph.key())
        || !id.equals(Node.elementIdOf(id))) {
      throw new ObjectNotFoundException(
          "Definition " + graph.definitionId() + " has no element '" + id + "'");
    }
    return id;
  }

  public String sourceId() {
    return source.definitionId();
  }

  public String targetId() {
    return target.definitionId();
  }

  public Map<String, String> mappings() {
    return mappings;
  }

  public Map<StepTarget, List<StepTarget>> unmatched() {
    return Kinds.unmatched(source, target);
  }

  /**
   * Works out how a locked instance moves, or refuses it. Changes nothing.
   *
   * @return what moves it, given the reason
   */
  public Consumer<String> prepare(Execution instance) {
    List<Execution> own =
        instance.subtree().stream()
            .filter(
                execution ->
                    execution.state().instance == instance.state().instance
                        && execution.state().role != Role.GUARD)
            .toList();
    var changes = new ArrayList<Runnable>();
    long before = instance.context().changes();
    try {
      if (!instance.getProcessDefinitionId().equals(sourceId())) {
        throw new Refusal(
            "it runs on " + instance.getProcessDefinitionId() + ", not on " + sourceId());
      } else if (!Rebinding.isPossible(instance)) {
        throw new Refusal("the call comes from its own code");
      }
      prepareNewVariables(instance, changes);
      own.forEach(execution -> prepare(execution, changes));
      own.forEach(scope -> scopes.prepare(scope, changes));
      if (instance.context().changes() != before) {
        throw new Refusal(
            "an expression of the target changes something when it is only evaluated");
      }
    } catch (Refusal refusal) {
      throw new InvalidArgumentException(
          "Instance " + instance.id() + " cannot be migrated: " + refusal.getMessage());
    }
    Step move =
        same -> {
          changes.forEach(Runnable::run);
          own.forEach(host -> Waits.waitersOf(host).forEach(Rebinding::reconsider));
        };
    return reason -> {
      instance.context().run(instance, move);
      instance
          .context()
          .recordOperation(instance, new Operation("migrate", targetId(), reason, null));
    };
  }

  /** Gives the data objects and data fields that only the target has their initial values. */
  private void prepareNewVariables(Execution instance, List<Runnable> changes) {
    Set<String> declared =
        instance.node().hooks().inputs().stream().map(Mapping::target).collect(Collectors.toSet());
    for (Mapping input : target.node(target.key()).hooks().inputs()) {
      if (!declared.contains(input.target()) && !instance.hasVariableLocal(input.target())) {
        Payload value =
            instance
                .context()
                .encode(
                    Collections.singletonMap(
                        input.target(),
                        input.source().apply(Rebinding.preview(instance, target, target.key()))));
        changes.add(() -> instance.writeLocal(value));
      }
    }
  }

  private void prepare(Execution execution, List<Runnable> changes) {
    ExecutionState state = execution.state();
    Node node = counterparts.required(state.nodeId);
    Token token = counterparts.token(state.token);
    if (state.phase != Phase.ARRIVING && !Kinds.match(execution.node(), node)) {
      throw new Refusal(
          Counterparts.named(state.nodeId)
              + " has begun, and "
              + Counterparts.named(node.id())
              + " of the target is of another kind, or repeats or counts votes in another way");
    } else if (state.phase == Phase.ARRIVING
        && Kinds.awaitsEvents(node)
        && token.origin() == null) {
      // Only its origin tells it that its event has happened already.
      Optional.ofNullable(state.token.origin())
          .map(source.nodes()::get)
          .filter(Kinds::isEventGateway)
          .ifPresent(
              gateway -> {
                throw new Refusal(
                    Counterparts.named(state.nodeId)
                        + " has happened, but the target lacks the gateway "
                        + Counterparts.named(gateway.id()));
              });
    }
    changes.add(
        () -> {
          state.token = token;
          Rebinding.move(execution, target, node.id());
        });
    execution.task().ifPresent(task -> prepareTask(task, node, changes));
    new Memories(counterparts).prepare(execution, node, changes);
    new Waits(counterparts).prepare(execution, node, changes);
  }

  /** A name that is not the source's own was worked out for this task, or set by a listener. */
  private void prepareTask(ActiveTask task, Node node, List<Runnable> changes) {
    Node was = task.getExecution().node();
    if (Objects.equals(task.getName(), was.name()) && !Objects.equals(was.name(), node.name())) {
      String name = Texts.text("The name of " + node, evaluate(node.name(), task));
      changes.add(() -> task.setName(name));
    }
    String form = target.formKeys().get(Node.elementIdOf(node.id()));
    if (!Objects.equals(form, source.formKeys().get(Node.elementIdOf(was.id())))) {
      String key = evaluate(form, task);
      changes.add(() -> task.setFormKey(key));
    }
  }

  private @Nullable String evaluate(@Nullable String text, ActiveTask task) {
    boolean literal =
        Kinds.isNet(target) || task.getExecution().node().behavior() instanceof ResubmitBehavior;
    return text == null || literal
        ? text
        : Objects.toString(expressions.parse(text).getValue(task), null);
  }
}
