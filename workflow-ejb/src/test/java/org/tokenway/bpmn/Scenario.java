package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.tokenway.api.Execution;
import org.tokenway.api.Task;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.EngineTest;

/** A story about one model, which has {@link Xml#DECLARATIONS} and the bean {@code probe}. */
abstract class Scenario extends EngineTest {
  final Probe probe = new Probe();

  Scenario() {
    beans.put("probe", probe);
  }

  /** Deploys a process. */
  final void define(String key, String... elements) {
    deployDocument(Xml.DECLARATIONS, Bpmn.process(key, elements));
  }

  /** Deploys the process {@code main}, and starts it. */
  final String run(Map<String, ?> variables, String... elements) {
    define("main", elements);
    return start(variables);
  }

  final String run(String... elements) {
    return run(Map.of(), elements);
  }

  final void send(String message) {
    runtime().createMessageCorrelation(message).correlate();
  }

  final String executionAt(String elementId) {
    Execution execution = runtime().createExecutionQuery().activityId(elementId).singleResult();
    assertThat(execution).as("execution at '%s'", elementId).isNotNull();
    return execution.getId();
  }

  final List<Task> tasksAt(String elementId) {
    return tasks().createTaskQuery().taskDefinitionKey(elementId).list();
  }

  final void assertTasks(String... sorted) {
    assertThat(openTasks()).containsExactly(sorted);
  }

  /** Completes tasks, after which everything must have ended. */
  final void finishWith(String... elementIds) {
    complete(elementIds);
    assertNothingIsLeft();
  }
}
