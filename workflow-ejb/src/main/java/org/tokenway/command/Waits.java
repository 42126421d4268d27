package org.tokenway.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WaitState;
import org.tokenway.api.WaitState.Kind;
import org.tokenway.behavior.InclusiveJoin;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Contents;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Holdups;
import org.tokenway.kernel.Job;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.TaskState;
import org.tokenway.kernel.Token;
import org.tokenway.kernel.port.Overview;
import org.tokenway.kernel.port.Overview.Waiting;

/** Says what each execution of an instance waits for. */
record Waits(CommandContext context, Overview overview) {
  private record View(
      Kind getKind,
      String getExecutionId,
      String getProcessInstanceId,
      String getActivityId,
      @Nullable String getActivityName,
      boolean isAside,
      @Nullable Instant getSince,
      @Nullable Instant getDueTime,
      @Nullable String getDetail,
      @Nullable String getAssignee,
      Set<String> getCandidateUsers,
      Set<String> getCandidateGroups)
      implements WaitState {}

  List<WaitState> of(ExecutionId instance, int most) {
    return overview.waiting(instance, most).stream()
        .flatMap(each -> Stream.concat(own(each).stream(), joins(each)))
        .sorted(Comparator.comparing(wait -> wait.getSince() == null && wait.isAside()))
        .limit(most)
        .toList();
  }

  private Optional<WaitState> own(Waiting waiting) {
    ExecutionState state = waiting.state();
    Node node = context.graph(state.definitionId).node(state.nodeId);
    Job job = state.job;
    if (state.task != null && state.task.endTime == null) {
      return Optional.of(view(waiting, node, Kind.TASK, state.task.dueTime, null));
    } else if (job != null) {
      String cause =
          job.failure() != null && context.caller().isAdmin() ? job.failure().message() : null;
      Kind kind = job.continuation() == null && job.failure() == null ? Kind.TIMER : Kind.JOB;
      return Optional.of(
          job.isIncident()
              ? view(waiting, node, Kind.INCIDENT, null, cause)
              : view(waiting, node, kind, job.dueTime(), cause));
    } else if (state.subscription != null) {
      String name = state.subscription.name();
      return Optional.of(
          switch (state.subscription.kind()) {
            case MESSAGE -> view(waiting, node, Kind.MESSAGE, null, name);
            case SIGNAL -> view(waiting, node, Kind.SIGNAL, null, name);
            case CONDITION -> view(waiting, node, Kind.CONDITION, null, null);
          });
    }
    return Optional.ofNullable(waiting.since())
        .map(since -> view(waiting, node, Kind.TRIGGER, null, null));
  }

  /** A dead token only tells a join not to wait for it, so by itself it waits for nothing. */
  private Stream<WaitState> joins(Waiting scope) {
    ProcessGraph graph = context.graph(scope.state().definitionId);
    Contents contents = scope.state().contents;
    return contents
        .waiting()
        .filter(Token::alive)
        .map(graph::targetOf)
        .distinct()
        .map(graph::node)
        .map(join -> view(scope, join, Kind.JOIN, null, missing(graph, contents, join)));
  }

  private static String missing(ProcessGraph graph, Contents contents, Node join) {
    return join.incoming().stream()
        .filter(edge -> !edge.isLoop() && contents.arrivalsOn(edge) == 0)
        .filter(
            edge ->
                !(join.join() instanceof InclusiveJoin)
                    || InclusiveJoin.canStillFill(graph, contents, join, edge))
        .map(edge -> graph.node(edge.source()))
        .map(
            source ->
                source.name() == null || source.name().isBlank()
                    ? Node.elementIdOf(source.id())
                    : source.name())
        .distinct()
        .collect(joining(", "));
  }

  private static WaitState view(
      Waiting waiting, Node node, Kind kind, @Nullable Long due, @Nullable String detail) {
    ExecutionState state = waiting.state();
    TaskState task = kind == Kind.TASK ? requireNonNull(state.task) : new TaskState();
    return new View(
        kind,
        state.id.toString(),
        state.id.withNumber(state.instance).toString(),
        Node.elementIdOf(node.id()),
        task.name == null ? node.name() : task.name,
        Holdups.isAside(state, node),
        time(waiting.since()),
        time(due),
        detail,
        task.assignee,
        task.candidates().users(),
        task.candidates().groups());
  }

  private static @Nullable Instant time(@Nullable Long millis) {
    return millis == null ? null : Instant.ofEpochMilli(millis);
  }
}
