package org.tokenway.kernel;

import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.SuspendedException;
import org.tokenway.kernel.port.Store;

/**
 * All that one command works with. It runs in memory, and hands the store only what differs at the
 * end, or when a query needs to see it. Calls that a delegate makes on the engine share it.
 */
public final class CommandContext implements AutoCloseable {
  private final Kernel kernel;
  private final Store store;
  private final Agenda agenda = new Agenda(this);
  private final Trees trees = new Trees(this);
  private final History history = new History(this);
  private final Values values;
  private final BorrowedBeans beans;
  private final Handovers handovers;
  private final Map<String, Audience> audiences = new HashMap<>();
  private Caller caller;
  private long changes;
  private long changesFlushed;
  private boolean madeJobs;

  public CommandContext(Kernel kernel, Store store, Caller caller) {
    this.kernel = kernel;
    this.store = store;
    this.caller = caller;
    this.values = new Values(this, kernel.codec());
    this.beans = new BorrowedBeans(kernel.beans());
    this.handovers = new Handovers(kernel.handovers());
  }

  public Store store() {
    return store;
  }

  public Trees trees() {
    return trees;
  }

  public BorrowedBeans beans() {
    return beans;
  }

  public Limits limits() {
    return kernel.limits();
  }

  public Clock clock() {
    return kernel.clock();
  }

  public long now() {
    return kernel.clock().millis();
  }

  public String newId() {
    return kernel.ids().next();
  }

  public Caller caller() {
    return caller;
  }

  /** Changes the caller, for the length of a nested call. */
  public void callAs(Caller other) {
    caller = other;
  }

  public ProcessGraph graph(String definitionId) {
    return kernel.graphs().graph(definitionId, store.definitions());
  }

  /** Returns the graph of a definition, unless no instance of it can start. */
  public ProcessGraph startable(ProcessDefinition definition) {
    if (!definition.isExecutable()) {
      throw new InvalidArgumentException(
          "Process '"
              + definition.getKey()
              + "' cannot be started: its model says isExecutable=\"false\"");
    } else if (definition.isSuspended()) {
      throw new SuspendedException(
          "Version "
              + definition.getVersion()
              + " of process '"
              + definition.getKey()
              + "' is suspended");
    }
    return graph(definition.getId());
  }

  /** Checks and copies the variables that a call brings. */
  public Payload encode(@Nullable Map<String, ?> variables) {
    if (variables == null || variables.isEmpty()) {
      return Payload.EMPTY;
    }
    var encoded = new LinkedHashMap<String, Variable>();
    variables.forEach((name, value) -> encoded.put(name, values.encodeVariable(name, value)));
    return new Payload(encoded);
  }

  /**
   * Starts an instance, and runs it until it waits or ends.
   *
   * @param startEvent null for the process's plain start event
   */
  public Execution start(
      ProcessGraph process,
      @Nullable String startEvent,
      @Nullable String businessKey,
      Payload variables) {
    return start(
        newInstance(newId(), process, startEvent, businessKey, caller.userId(), variables));
  }

  /** Does the same for an instance that {@link #newInstance} has made. */
  public Execution start(Execution instance) {
    agenda.run(() -> agenda.plan(AtomicOperation.PROCESS_START, instance));
    return instance;
  }

  /** Makes the caller's instance under a {@link #newId}, to be given more before it starts. */
  public Execution newInstance(
      String id, ProcessGraph process, @Nullable String businessKey, Payload variables) {
    return newInstance(id, process, null, businessKey, caller.userId(), variables);
  }

  /** The instance has no starter: whoever set off the event has no right to see it. */
  void planStart(
      ProcessGraph process, String startEvent, @Nullable String businessKey, Payload variables) {
    agenda.plan(
        AtomicOperation.PROCESS_START,
        newInstance(newId(), process, startEvent, businessKey, null, variables));
  }

  private Execution newInstance(
      String id,
      ProcessGraph process,
      @Nullable String startEvent,
      @Nullable String businessKey,
      @Nullable String starter,
      Payload variables) {
    ExecutionState state = newRoot(id, Role.INSTANCE, process, process.key());
    state.process =
        new InstanceState(Texts.optionalName("The business key", businessKey), starter, null, 0);
    Execution instance = trees.addRoot(state);
    instance.remember(Execution.START_EVENT, startEvent);
    instance.writeLocal(variables);
    return instance;
  }

  /** Begins to wait for the events that start instances of a process. */
  public void armStartEvents(ProcessGraph process, boolean suspended) {
    for (int index = 0; index < process.startEvents().size(); index++) {
      Catcher catcher = process.startEvents().get(index);
      Execution guard = newDetached(process, catcher.eventId());
      guard.state().catcher = index;
      guard.setSuspended(suspended);
      Catching.waitOrEnd(guard, catcher.trigger().arm(guard));
    }
  }

  /** Adds a job that belongs to no instance, and will call the behaviour of the given node. */
  public Execution newDetachedJob(ProcessGraph process, String nodeId) {
    Execution job = newDetached(process, nodeId);
    job.state().phase = Phase.STARTING;
    job.continueInJob(AtomicOperation.ACTIVITY_EXECUTE);
    return job;
  }

  private Execution newDetached(ProcessGraph process, String nodeId) {
    ExecutionState state = newRoot(newId(), Role.GUARD, process, nodeId);
    state.phase = Phase.RUNNING;
    return trees.addRoot(state);
  }

  private static ExecutionState newRoot(String id, Role role, ProcessGraph process, String nodeId) {
    return new ExecutionState(
        new ExecutionId(id, 0), role, ExecutionState.NO_PARENT, 0, process.definitionId(), nodeId);
  }

  /** Carries out a step, and runs until everything waits or has ended. */
  public void run(Execution execution, Step step) {
    agenda.run(() -> agenda.plan(step, execution));
  }

  /** Throws a signal from outside any instance. */
  public void broadcast(String signal, Payload payload) {
    agenda.run(() -> Signals.broadcast(this, signal, payload, null));
  }

  List<Subscriber> subscribers(Subscription subscription, Correlation correlation, int most) {
    flush();
    return store.executions().subscribers(subscription, correlation, most);
  }

  /** Finds the start events that wait for an event. */
  public List<Subscriber> startSubscribers(Subscription subscription) {
    flush();
    return store.executions().startSubscribers(subscription);
  }

  /** Notes in the trail that the caller asked for an operation, with its argument or reason. */
  public void recordOperation(Execution subject, Operation operation) {
    if (!subject.isDetached()) {
      store.trail().operation(subject, operation);
    }
  }

  /** Does the same for an operation that has only an argument. */
  public void recordOperation(Execution subject, String name, @Nullable String argument) {
    recordOperation(subject, new Operation(name, argument, null, null));
  }

  /** Returns the stored members of a group, in the order of their ids. */
  public List<String> membersOf(String groupId) {
    return store.identities().members(groupId);
  }

  /** Returns whose tasks a user sees now. */
  public Audience audienceOf(String userId) {
    return audiences.computeIfAbsent(
        userId,
        user -> {
          var groups = new LinkedHashMap<>(Map.of(user, caller.groupsOf(user)));
          store
              .identities()
              .absentFor(user, now())
              .forEach(absent -> groups.put(absent, caller.groupsOf(absent)));
          return new Audience(user, groups);
        });
  }

  /** Tells the engine's event listeners of something that the kernel does not do itself. */
  public void publish(EngineEvent.Type type, Execution execution) {
    history.publish(type, execution);
  }

  /** Gives out a number for a row that belongs to the same root as the given execution. */
  public ExecutionId nextId(Execution beside) {
    return beside.tree().nextId();
  }

  /** Counts changes, so that a failure can be told from a refusal that changed nothing. */
  public long changes() {
    return changes;
  }

  /** To be called before anything is written to the store other than through an execution. */
  public void noteChange() {
    changes++;
  }

  /** Ends the outermost command: all has come to rest, and what is left is written. */
  public void finish() {
    handovers.announce();
    flush();
  }

  public boolean madeJobs() {
    return madeJobs;
  }

  /**
   * Writes what has changed so far. That is no change of its own, so a nested call that had to look
   * into the database can still be a mere refusal.
   */
  public void flush() {
    long counted = changes;
    values.saveMutations();
    if (changes != changesFlushed) {
      madeJobs |= trees.save();
      store.flush();
      changes = counted;
      changesFlushed = counted;
    }
  }

  @Override
  public void close() {
    beans.release();
  }

  Kernel kernel() {
    return kernel;
  }

  public ProcessEngine engine() {
    return kernel.engine().get();
  }

  Agenda agenda() {
    return agenda;
  }

  History history() {
    return history;
  }

  Values values() {
    return values;
  }

  Handovers handovers() {
    return handovers;
  }
}
