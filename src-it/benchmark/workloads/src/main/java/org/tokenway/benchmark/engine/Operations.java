package org.tokenway.benchmark.engine;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the wide scenarios ask besides the common path. A peer makes its nearest, fastest calls. */
public interface Operations {
  String start(String processKey, String businessKey, Map<String, Object> variables);

  /** Delivers a message to the instance that has a business key. */
  void message(String name, String businessKey);

  void signal(String name);

  Map<String, ?> variables(String instanceId);

  List<String> instancesByBusinessKey(String businessKey);

  List<String> instancesByVariable(String name, Object value);

  List<String> tasksByVariable(String name, Object value);

  List<String> tasksOfProcess(String processKey);

  String latestDefinition(String processKey);

  long countRunningOn(String definitionId);

  /** Returns when the instances have moved. */
  void migrate(String sourceDefinitionId, String targetDefinitionId, List<String> instanceIds);

  /** Returns the id of the element that a task was made for. */
  String elementOf(String taskId);

  @Nullable String assigneeOf(String taskId);

  void reassign(String taskId, String userId);

  void delegate(String taskId, String userId);

  void resolve(String taskId);

  /** Cancels a task, which is open at an element, and goes back to an earlier one. */
  void goBack(String instanceId, String taskId, String elementId, String earlierElementId);
}
