package org.tokenway.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.Job;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.command.chain.Callers;
import org.tokenway.diagram.Diagram;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.Queries;

/** Draws definitions and instances, and keeps the layouts that were used last. */
public final class Diagrams {
  private static final int KEPT = 32;

  private final CommandExecutor commands;
  private final Queries queries;
  private final ModelReader reader;
  private final Callers callers;
  private final Map<String, Diagram> layouts =
      Collections.synchronizedMap(
          new LinkedHashMap<>(KEPT, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Diagram> eldest) {
              return size() > KEPT;
            }
          });

  public Diagrams(CommandExecutor commands, Queries queries, ModelReader reader, Callers callers) {
    this.commands = commands;
    this.queries = queries;
    this.reader = reader;
    this.callers = callers;
  }

  InputStream ofDefinition(String definitionId) {
    return draw(definitionId, Marks.NONE);
  }

  InputStream ofDefinition(String definitionId, Map<String, String> notes) {
    return draw(definitionId, new Marks(Map.of(), notes));
  }

  InputStream ofInstance(String instanceId) {
    HistoricProcessInstance instance =
        queries.historicInstances().processInstanceId(instanceId).singleResult();
    if (instance == null) {
      throw new ObjectNotFoundException(
          "There is no process instance with the id '" + instanceId + "'");
    }
    // Only administrators see jobs, but whoever sees the instance may know where it is stuck.
    return draw(instance.getProcessDefinitionId(), callers.asSystem(() -> marks(instanceId)));
  }

  private Marks marks(String instanceId) {
    Map<String, Marks.State> states = new HashMap<>();
    for (HistoricDetail detail : queries.historicDetails().processInstanceId(instanceId).list()) {
      if (detail.getKind() == HistoricDetail.Kind.FLOW_TAKEN) {
        states.put(detail.getName(), Marks.State.FINISHED);
      }
    }
    for (var run : queries.historicActivities().processInstanceId(instanceId).list()) {
      if (run.getEndTime() == null) {
        states.put(run.getActivityId(), Marks.State.ACTIVE);
      } else if (run.getDeleteReason() == null) {
        states.putIfAbsent(run.getActivityId(), Marks.State.FINISHED);
      }
    }
    for (Job job : queries.jobs().processInstanceId(instanceId).list()) {
      if (job.getExceptionMessage() != null) {
        states.put(job.getActivityId(), Marks.State.FAILED);
      } else if (!job.isTimer()) {
        states.compute(
            job.getActivityId(),
            (id, state) -> state == Marks.State.FAILED ? state : Marks.State.ACTIVE);
      }
    }
    // Looking below loads every execution, so it is done only where something has been called.
    if (queries.instances().superProcessInstanceId(instanceId).count() > 0) {
      commands
          .read("getProcessDiagram", context -> failedCalls(context, instanceId))
          .forEach(id -> states.put(id, Marks.State.FAILED));
    }
    return new Marks(states, Map.of());
  }

  /** Returns the call activities of an instance below which a job has failed. */
  private static List<String> failedCalls(CommandContext context, String instanceId) {
    Execution instance = context.trees().read(ExecutionId.parse(instanceId));
    return Stream.ofNullable(instance)
        .flatMap(top -> top.subtree().stream())
        .filter(below -> below.state().job != null && below.state().job.failure() != null)
        .flatMap(
            failed ->
                Stream.iterate(
                    failed.instance().parentOrCaller(),
                    Objects::nonNull,
                    caller -> caller.instance().parentOrCaller()))
        .filter(caller -> caller.getProcessInstanceId().equals(instanceId))
        .map(Execution::getCurrentActivityId)
        .toList();
  }

  /** Lays out between commands, so as to hold no connection meanwhile. */
  private InputStream draw(String definitionId, Marks marks) {
    String key =
        commands
            .read("getProcessDiagram", context -> Access.definition(context, definitionId))
            .getKey();
    Diagram diagram = layouts.get(definitionId);
    if (diagram == null) {
      DefinitionStore.Resource file =
          commands.read(
              "getProcessDiagram",
              context -> context.store().definitions().resourceOf(definitionId));
      diagram = reader.read(file, model -> Diagram.of(model, key), Diagram::of);
      layouts.put(definitionId, diagram);
    }
    return new ByteArrayInputStream(diagram.toSvg(marks).getBytes(UTF_8));
  }
}
