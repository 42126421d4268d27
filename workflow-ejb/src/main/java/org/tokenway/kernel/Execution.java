package org.tokenway.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;

/**
 * One running element: a process instance, a token at a node, or a guard. Its id and parent never
 * change, and its node only by a migration; a token that moves on becomes a new execution.
 */
public final class Execution extends ScopedVariables implements DelegateExecution {
  /** What a scope remembers when it is to begin at a particular start event. */
  public static final String START_EVENT = "startEvent";

  private final ProcessTree tree;
  private final ExecutionState state;
  private ProcessGraph graph;
  private Node node;
  private @Nullable Execution parent;
  private @Nullable ActiveTask task;
  private @Nullable String eventName;

  /** The children that are in memory, which are all of them once the tree says so. */
  final Set<Execution> knownChildren = new LinkedHashSet<>();

  boolean hasUnreadChildren;
  boolean stored;

  Execution(
      ProcessTree tree, ExecutionState state, ProcessGraph graph, @Nullable Execution parent) {
    this.tree = tree;
    this.state = state;
    this.graph = graph;
    this.node = graph.node(state.nodeId);
    this.parent = parent;
  }

  public ExecutionId id() {
    return state.id;
  }

  public ExecutionState state() {
    return state;
  }

  public Contents contents() {
    return state.contents;
  }

  public Node node() {
    return node;
  }

  public ProcessGraph graph() {
    return graph;
  }

  public CommandContext context() {
    return tree.context();
  }

  public Ledger ledger() {
    return tree.ledger();
  }

  ProcessTree tree() {
    return tree;
  }

  /** Returns the execution above this one, which for a called instance is the call activity. */
  public @Nullable Execution parentOrCaller() {
    if (parent == null && state.parent != ExecutionState.NO_PARENT) {
      parent = tree.parentOf(state);
    }
    return parent;
  }

  /** Returns the scope around an execution that is not a root. */
  public Execution parent() {
    return requireNonNull(parentOrCaller());
  }

  /** Returns the scope around this one in the same instance, if there is one. */
  public @Nullable Execution enclosing() {
    return state.role == Role.INSTANCE ? null : parentOrCaller();
  }

  public Execution instance() {
    Execution scope = enclosing();
    return scope == null ? this : scope.instance();
  }

  public Execution root() {
    return tree.root();
  }

  /** Returns the user who started the root instance, if one did. */
  public Optional<String> requester() {
    return Optional.ofNullable(root().state.process).map(InstanceState::startUser);
  }

  /** Returns the tokens and called instances directly inside, oldest first. Loads them all. */
  public List<Execution> children() {
    return tree.childrenOf(this);
  }

  public List<Execution> guards() {
    return tree.guardsOf(this);
  }

  /** Returns this execution and all below it, guards and called instances too, parents first. */
  public List<Execution> subtree() {
    var all = new ArrayList<>(List.of(this));
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).guards());
      all.addAll(all.get(next).children());
    }
    return all;
  }

  /** Returns the execution's task, if it has one that is open. */
  public Optional<ActiveTask> task() {
    if (state.task == null || state.task.endTime != null) {
      return Optional.empty();
    }
    if (task == null) {
      task = new ActiveTask(this, state.task);
    }
    return Optional.of(task);
  }

  /** Tells whether this is a guard that belongs to no instance. */
  public boolean isDetached() {
    return state.role == Role.GUARD && state.id.isRoot();
  }

  /** Returns the catcher that the execution waits for. */
  public Catcher catcher() {
    if (isDetached()) {
      return graph.startEvents().get(state.catcher);
    }
    return (state.role == Role.GUARD ? parent() : this).node.catchers().get(state.catcher);
  }

  /** Says where the execution is, for a message. */
  public String place() {
    return state.role == Role.INSTANCE
        ? node.toString()
        : node + " in process '" + graph.key() + "'";
  }

  /** Notes that the state has changed and must be stored. */
  public void touch() {
    context().trees().touch(this);
  }

  /** Keeps a value for the node's behaviour or trigger. Null forgets it. */
  public void remember(String key, @Nullable Object value) {
    if (value == null) {
      context().values().remove(this, state.memory, key);
    } else {
      context().values().put(this, state.memory, key, context().values().encode(key, value), false);
    }
  }

  /** Keeps a value in a row of its own, which is read only when the value is recalled. */
  public void rememberApart(String key, Object value) {
    context().values().put(this, state.memory, key, context().values().encode(key, value), true);
  }

  /** Returns what {@link #remember} kept. Changing it changes nothing that is kept. */
  public <T> Optional<T> recall(String key, Class<T> type) {
    return Optional.ofNullable(state.memory.get(key))
        .map(kept -> type.cast(context().values().peek(this, key, kept)));
  }

  /** Subscribes or sets a timer, in place of any earlier wait. Null only ends the earlier wait. */
  void waitFor(@Nullable Wait wait) {
    if (wait == null && state.subscription == null && state.job == null) {
      return;
    }
    int watching = Subscription.CONDITION.equals(wait) ? 1 : 0;
    int watched = Subscription.CONDITION.equals(state.subscription) ? 1 : 0;
    state.subscription = wait instanceof Subscription subscription ? subscription : null;
    state.job = wait instanceof Wait.Until until ? newJob(null, until.time().toEpochMilli()) : null;
    if (wait == null) {
      state.catcher = -1;
    }
    touch();
    if (watching != watched && !isDetached()) {
      Conditions.count(this, watching - watched);
      context().agenda().checkConditions(this);
    }
  }

  /** Leaves an operation to a job. */
  void continueInJob(AtomicOperation operation) {
    reschedule(newJob(operation, context().now()));
  }

  private Job newJob(@Nullable AtomicOperation continuation, long dueTime) {
    return new Job(continuation, dueTime, 0, retryPolicy().attempts(), null);
  }

  public void reschedule(Job job) {
    state.job = job;
    touch();
  }

  public RetryPolicy retryPolicy() {
    Function<Execution, Optional<RetryPolicy>> own = node.async().retries();
    return (own == null ? Optional.<RetryPolicy>empty() : own.apply(this))
        .orElse(context().kernel().retries());
  }

  public void setSuspended(boolean suspended) {
    state.suspended = suspended;
    touch();
  }

  void rebind(ProcessGraph version, String nodeId) {
    graph = version;
    node = version.node(nodeId);
    state.definitionId = version.definitionId();
    state.nodeId = nodeId;
    touch();
  }

  void advanceTo(Phase phase) {
    state.phase = phase;
    touch();
  }

  /** Asks the behaviour and does as it says, unless the code that it called has moved things on. */
  void decide(Function<ActivityBehavior, Step> question) {
    if (state.phase == Phase.RUNNING) {
      Step step = question.apply(node.behavior());
      if (state.phase == Phase.RUNNING && state.cancelReason == null) {
        step.apply(this);
      }
    }
  }

  /** Adds a token at a node inside this scope, and plans its start. */
  Execution start(String nodeId, Token token) {
    Execution child = tree.addChild(this, Role.ELEMENT, nodeId);
    child.state.token = token;
    context().agenda().plan(AtomicOperation.ACTIVITY_START, child);
    return child;
  }

  void complete() {
    advanceTo(Phase.COMPLETING);
    Catching.disarm(this);
    context()
        .agenda()
        .plan(
            state.role == Role.INSTANCE
                ? AtomicOperation.PROCESS_END
                : AtomicOperation.TRANSITION_NOTIFY_LISTENER_END,
            this);
  }

  /** Puts tokens on their edges inside this scope, and plans their way, the first one first. */
  void send(List<Token> tokens) {
    var travellers = new ArrayList<Execution>(tokens.size());
    for (Token token : tokens) {
      Execution traveller = tree.addChild(this, Role.ELEMENT, graph.targetOf(token));
      traveller.state.token = token;
      travellers.add(traveller);
    }
    context().agenda().planEach(AtomicOperation.TRANSITION_NOTIFY_LISTENER_TAKE, travellers);
  }

  /** Ends this token, and sends others in its place. */
  void moveOn(List<Token> successors) {
    if (successors.isEmpty()) {
      context().agenda().plan(AtomicOperation.ACTIVITY_END, this);
    } else {
      remove();
      parent().send(successors);
    }
  }

  void cancel(String reason) {
    if (state.cancelReason == null) {
      state.cancelReason = reason;
      context().agenda().plan(AtomicOperation.DELETE_CASCADE, this);
    }
  }

  /** Tells whether this execution, or one above it, is being cancelled. */
  boolean isDoomed() {
    for (Execution scope = this; scope != null; scope = scope.parentOrCaller()) {
      if (scope.state.cancelReason != null) {
        return true;
      }
    }
    return false;
  }

  /** Takes the execution out of its tree, and tells nobody. */
  public void remove() {
    tree.remove(this);
  }

  void notifyListeners(List<ExecutionListener> listeners, String event) {
    String outer = eventName;
    eventName = event;
    try {
      listeners.forEach(listener -> call(() -> listener.notify(this)));
    } finally {
      eventName = outer;
    }
  }

  /** Calls the application's code. Its unchecked exceptions reach the caller as they are. */
  public void call(ApplicationCode code) {
    try {
      code.run();
    } catch (RuntimeException unchecked) {
      throw unchecked;
    } catch (Exception checked) {
      throw new ProcessEngineException(place() + " failed: " + checked, checked);
    }
  }

  @Override
  Execution execution() {
    return this;
  }

  @Override
  public String getId() {
    return state.id.toString();
  }

  @Override
  public @Nullable String getParentId() {
    return state.role == Role.INSTANCE || isDetached()
        ? null
        : state.id.withNumber(state.parent).toString();
  }

  @Override
  public String getProcessInstanceId() {
    return state.id.withNumber(state.instance).toString();
  }

  @Override
  public String getProcessDefinitionId() {
    return state.definitionId;
  }

  @Override
  public @Nullable String getProcessBusinessKey() {
    InstanceState process = instance().state.process;
    return process == null ? null : process.businessKey();
  }

  @Override
  public String getCurrentActivityId() {
    return node.id();
  }

  @Override
  public @Nullable String getCurrentActivityName() {
    return node.name();
  }

  @Override
  public @Nullable String getCurrentTransitionId() {
    return state.token.edge();
  }

  @Override
  public @Nullable String getEventName() {
    return eventName;
  }

  @Override
  public ProcessEngine getEngineServices() {
    return context().engine();
  }
}
