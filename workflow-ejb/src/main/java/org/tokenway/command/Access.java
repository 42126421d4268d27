package org.tokenway.command;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.SuspendedException;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.TaskDetails;
import org.tokenway.kernel.TaskState;
import org.tokenway.kernel.Texts;

/** Finds what a call names, and refuses the call if its caller may not have it. */
public final class Access {
  private Access() {}

  /** Loads an execution of an instance that the caller is involved in. */
  static Execution readExecution(CommandContext context, String id) {
    Execution execution = context.trees().read(ExecutionId.parse(id));
    if (execution == null || !isInvolved(context, execution.id().root())) {
      throw noExecution(id);
    }
    return execution;
  }

  static boolean isInvolved(CommandContext context, String rootId) {
    Caller caller = context.caller();
    return caller.isAdmin()
        || context
            .store()
            .executions()
            .involves(rootId, context.audienceOf(requireNonNull(caller.userId())));
  }

  /** Locks a root instance for the user who started it, or for an administrator. */
  static Execution ownRequest(CommandContext context, String id, String action) {
    return ownRequest(context, context.trees().lock(ExecutionId.parse(id)), id, action);
  }

  static Execution ownRequest(
      CommandContext context, @Nullable Execution root, String id, String action) {
    if (root == null || !root.id().isRoot() || !isInvolved(context, id)) {
      throw noExecution(id);
    } else if (!context.caller().is(root.requester().orElse(null))) {
      context.caller().requireAdmin(action + " of another user");
    }
    return active(root);
  }

  /** Locks an execution for an administrator, and refuses one that is suspended. */
  static Execution operate(CommandContext context, String id, String action) {
    return active(lock(context, id, action));
  }

  /** Locks a root instance for an administrator. */
  static Execution lockRoot(CommandContext context, String id, String action) {
    Execution instance = lock(context, id, action);
    if (!instance.id().isRoot()) {
      throw new InvalidArgumentException(
          "Cannot "
              + action
              + " by the id "
              + id
              + ", which is only a part of instance "
              + instance.id().root()
              + ". Give the id of that instance");
    }
    return instance;
  }

  /** Locks an execution for an administrator, even if it is suspended. */
  static Execution lock(CommandContext context, String id, String action) {
    context.caller().requireAdmin(action);
    Execution execution = context.trees().lock(ExecutionId.parse(id));
    if (execution == null) {
      throw noExecution(id);
    }
    return execution;
  }

  static ActiveTask readTask(CommandContext context, String id) {
    ActiveTask task = taskOf(context.trees().read(ExecutionId.parse(id)), id);
    if (!maySee(task)) {
      throw noTask(id);
    }
    return task;
  }

  /** Locks a task that the caller has, or can claim. */
  static ActiveTask workOn(CommandContext context, String id, String action) {
    return lockTask(context, id, action, false);
  }

  /** Locks a task that the caller has, can claim, or owns. */
  static ActiveTask manage(CommandContext context, String id, String action) {
    return lockTask(context, id, action, true);
  }

  private static ActiveTask lockTask(
      CommandContext context, String id, String action, boolean ownerMay) {
    ActiveTask task = taskOf(context.trees().lockTask(ExecutionId.parse(id)), id);
    Caller caller = context.caller();
    if (!mayWork(task) && !(ownerMay && caller.is(task.getOwner()))) {
      String assignee = task.getAssignee();
      // Only a colleague is told who has it.
      throw assignee != null && task.candidates().include(caller)
          ? new TaskAlreadyClaimedException(id, assignee)
          : caller.refusal(action + " task " + id);
    }
    active(task.getExecution());
    return task;
  }

  /** Locks a task of an instance that the caller is involved in. */
  static ActiveTask inSight(CommandContext context, String id) {
    ActiveTask task = taskOf(context.trees().lockTask(ExecutionId.parse(id)), id);
    if (!isInvolved(context, task.getExecution().id().root())) {
      throw noTask(id);
    }
    active(task.getExecution());
    return task;
  }

  private static boolean maySee(ActiveTask task) {
    CommandContext context = task.getExecution().context();
    String user = context.caller().userId();
    return mayWork(task)
        || context.caller().is(task.getOwner())
        || (user != null && context.store().notes().isCopiedTo(task.getExecution().id(), user));
  }

  /** Tells whether a task, open or ended, is or was within the caller's sight. */
  static boolean mayKnowTaker(CommandContext context, TaskDetails task) {
    Caller caller = context.caller();
    if (caller.isAdmin() || caller.is(task.getAssignee()) || caller.is(task.getOwner())) {
      return true;
    }
    String user = requireNonNull(caller.userId());
    TaskState state = task.details();
    boolean concerned =
        !caller.is(state.barred)
            && context.audienceOf(user).groupsByUser().entrySet().stream()
                .filter(each -> !each.getKey().equals(state.barred))
                .anyMatch(
                    each ->
                        each.getKey().equals(state.assignee)
                            || state.candidateUsers.contains(each.getKey())
                            || !Collections.disjoint(state.candidateGroups, each.getValue()));
    return concerned || context.store().notes().isCopiedTo(ExecutionId.parse(task.getId()), user);
  }

  static boolean mayWork(ActiveTask task) {
    Caller caller = task.getExecution().context().caller();
    return isOwn(task) || caller.isAdmin() || actingFor(task).isPresent();
  }

  private static boolean isOwn(ActiveTask task) {
    Caller caller = task.getExecution().context().caller();
    return task.getAssignee() == null
        ? !caller.is(task.details().barred) && task.candidates().include(caller)
        : caller.is(task.getAssignee());
  }

  /** Returns the absent user for whom the caller acts on a task, claimed or not. */
  static @Nullable String onBehalfOf(ActiveTask task) {
    return isOwn(task) ? task.details().onBehalfOf : actingFor(task).orElse(null);
  }

  /** Returns the absent user whose task this is, if the caller has it only as a substitute. */
  static Optional<String> actingFor(ActiveTask task) {
    CommandContext context = task.getExecution().context();
    Caller caller = context.caller();
    String user = caller.userId();
    if (user == null || isOwn(task) || caller.is(task.details().barred)) {
      return Optional.empty();
    }
    Candidates offered = task.candidates();
    return context
        .audienceOf(user)
        .absent()
        .filter(absent -> !absent.equals(task.details().barred))
        .filter(
            absent ->
                task.getAssignee() == null
                    ? offered.users().contains(absent)
                        || !Collections.disjoint(offered.groups(), caller.groupsOf(absent))
                    : absent.equals(task.getAssignee()))
        .findFirst();
  }

  /** Returns the graph of a definition that the caller may start. */
  static ProcessGraph start(CommandContext context, ProcessDefinition definition) {
    ProcessGraph graph = context.startable(definition);
    if (!mayStart(context.caller(), graph)) {
      throw context.caller().refusal("start process '" + graph.key() + "'");
    }
    return graph;
  }

  static boolean mayStart(Caller caller, ProcessGraph graph) {
    return graph.starters().isEmpty() || caller.isAdmin() || graph.starters().include(caller);
  }

  public static ProcessDefinition definition(CommandContext context, String id) {
    return context
        .store()
        .definitions()
        .find(Texts.required("The id of a definition", id))
        .orElseThrow(() -> noDefinition(id));
  }

  static ObjectNotFoundException noDefinition(String id) {
    return new ObjectNotFoundException("There is no process definition with the id '" + id + "'");
  }

  static ProcessDefinition latestDefinition(CommandContext context, String key) {
    return context
        .store()
        .definitions()
        .latest(Texts.required("The key of a process", key))
        .orElseThrow(
            () -> new ObjectNotFoundException("No process with the key '" + key + "' is deployed"));
  }

  static String variableName(@Nullable String name) {
    return Texts.required("A variable's name", name);
  }

  static Execution active(Execution execution) {
    if (execution.state().suspended) {
      throw new SuspendedException(
          "Process instance " + execution.getProcessInstanceId() + " is suspended");
    }
    return execution;
  }

  private static ActiveTask taskOf(@Nullable Execution execution, String id) {
    return Optional.ofNullable(execution).flatMap(Execution::task).orElseThrow(() -> noTask(id));
  }

  private static ObjectNotFoundException noTask(String id) {
    return new ObjectNotFoundException("There is no open task with the id '" + id + "'");
  }

  private static ObjectNotFoundException noExecution(String id) {
    return new ObjectNotFoundException(
        "There is no running instance or execution with the id '" + id + "'");
  }
}
