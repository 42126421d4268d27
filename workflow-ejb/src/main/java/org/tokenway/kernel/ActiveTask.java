package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.TaskListener;

/** An open user task: what listeners and commands can do to it, and who is told. */
public final class ActiveTask extends ScopedVariables implements DelegateTask, TaskDetails {
  private final Execution execution;
  private final TaskState state;
  private @Nullable String eventName;

  /** While true, a change of assignee is not announced: the task is new, or is announcing one. */
  private boolean quiet;

  ActiveTask(Execution execution, TaskState state) {
    this.execution = execution;
    this.state = state;
  }

  static void create(Execution execution, Consumer<ActiveTask> describe) {
    var state = new TaskState();
    state.createTime = execution.context().now();
    state.step = execution.state().token.step();
    state.returned = Rewind.isReopened(execution);
    execution.state().task = state;
    execution.state().hadTask = true;
    ActiveTask task = execution.task().orElseThrow();
    task.quiet = true;
    describe.accept(task);
    task.announce(TaskListener.EVENTNAME_CREATE, EngineEvent.Type.TASK_CREATED);
    task.quiet = false;
    if (state.assignee != null && state.endTime == null) {
      task.announceAssignment();
    }
  }

  /** Returns the step that completes the task. */
  public Step completion(Payload result) {
    return same -> {
      write(result);
      announce(TaskListener.EVENTNAME_COMPLETE, EngineEvent.Type.TASK_COMPLETED);
      if (state.endTime == null) {
        changing().endTime = execution.context().now();
        Lineage.note(execution, work -> work.withTask(execution.id().number(), actor()));
        Catching.resume(execution, execution.node().id(), Payload.EMPTY);
      }
    };
  }

  void cancel() {
    cancel(execution.state().cancelReason);
  }

  private void cancel(@Nullable String reason) {
    announce(TaskListener.EVENTNAME_DELETE, EngineEvent.Type.TASK_CANCELLED);
    changing().endTime = execution.context().now();
    state.cancelReason = reason;
  }

  /** Returns the step that cancels the task, while its execution goes on. */
  public Step retraction(String reason) {
    return same -> cancel(reason);
  }

  /**
   * Gives the task to somebody who has taken it on, so that the step before cannot be withdrawn.
   */
  public void claim(@Nullable String userId) {
    Lineage.note(execution, Work::withClaim);
    setAssignee(userId);
  }

  /** Keeps a user from having the task. If the model assigns it to that user, nobody has it. */
  public void bar(String userId) {
    if (userId.equals(state.assignee)) {
      setAssignee(null);
    }
    changing().barred = userId;
  }

  public void requireNotBarred(@Nullable String userId) {
    if (userId != null && userId.equals(state.barred)) {
      throw new NotAllowedException(
          "'" + userId + "' made the request, and so may not work on task " + getId());
    }
  }

  public void setDelegated(boolean delegated) {
    changing().delegated = delegated;
  }

  /** Notes that a substitute has taken the task. The absent user keeps sight of it as its owner. */
  public void actFor(String absentUser) {
    changing().onBehalfOf = absentUser;
    state.owner = requireNonNullElse(state.owner, absentUser);
  }

  /** Returns whose task it is: the assignee's, unless that is a substitute or a delegate. */
  public @Nullable String actor() {
    return state.holder();
  }

  public Candidates candidates() {
    return state.candidates();
  }

  private void announceAssignment() {
    quiet = true;
    try {
      announce(TaskListener.EVENTNAME_ASSIGNMENT, EngineEvent.Type.TASK_ASSIGNED);
    } finally {
      quiet = false;
    }
  }

  private void announce(String event, EngineEvent.Type type) {
    String outer = eventName;
    eventName = event;
    try {
      execution
          .node()
          .hooks()
          .onTask()
          .getOrDefault(event, List.of())
          .forEach(listener -> listener.notify(this));
    } finally {
      eventName = outer;
    }
    execution.context().history().publish(type, execution);
  }

  private TaskState changing() {
    execution.touch();
    return state;
  }

  private TaskState handingOver() {
    execution.context().handovers().beforeChange(this);
    return changing();
  }

  private String its(String property) {
    return "The " + property + " of " + execution.place();
  }

  @Override
  public void setAssignee(@Nullable String userId) {
    if (!Objects.equals(state.assignee, userId)) {
      String assignee = userId == null ? null : Texts.name(its("assignee"), userId);
      requireNotBarred(assignee);
      handingOver().assignee = assignee;
      state.onBehalfOf = null;
      execution.context().history().reassigned(execution);
      if (!quiet) {
        announceAssignment();
      }
    }
  }

  @Override
  public void setOwner(@Nullable String userId) {
    changing().owner = userId == null ? null : Texts.name(its("owner"), userId);
  }

  @Override
  public void setName(@Nullable String name) {
    changing().name = Texts.text(its("name"), name);
  }

  @Override
  public void setDescription(@Nullable String description) {
    changing().description = description;
  }

  @Override
  public void setPriority(int priority) {
    changing().priority = priority;
  }

  @Override
  public void setDueDate(@Nullable Instant dueDate) {
    changing().dueTime = dueDate == null ? null : dueDate.toEpochMilli();
  }

  @Override
  public void setCategory(@Nullable String category) {
    changing().category = Texts.text(its("category"), category);
  }

  @Override
  public void setFormKey(@Nullable String formKey) {
    changing().formKey = formKey;
  }

  @Override
  public void addCandidateUser(String userId) {
    handingOver().candidateUsers.add(Texts.name(its("candidate user"), userId));
  }

  @Override
  public void addCandidateGroup(String groupId) {
    handingOver().candidateGroups.add(Texts.name(its("candidate group"), groupId));
  }

  @Override
  public void deleteCandidateUser(String userId) {
    changing().candidateUsers.remove(userId);
  }

  @Override
  public void deleteCandidateGroup(String groupId) {
    changing().candidateGroups.remove(groupId);
  }

  @Override
  Execution execution() {
    return execution;
  }

  @Override
  public Execution getExecution() {
    return execution;
  }

  @Override
  public @Nullable String getEventName() {
    return eventName;
  }

  @Override
  public String getId() {
    return execution.getId();
  }

  @Override
  public String getExecutionId() {
    return execution.getId();
  }

  @Override
  public String getTaskDefinitionKey() {
    return Node.elementIdOf(execution.node().id());
  }

  @Override
  public String getProcessInstanceId() {
    return execution.getProcessInstanceId();
  }

  @Override
  public String getProcessDefinitionId() {
    return execution.getProcessDefinitionId();
  }

  @Override
  public TaskState details() {
    return state;
  }
}
