package org.tokenway.benchmark.operaton;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.operaton.bpm.engine.ProcessEngine;
import org.operaton.bpm.engine.RuntimeService;
import org.operaton.bpm.engine.TaskService;
import org.operaton.bpm.engine.runtime.ProcessInstance;
import org.operaton.bpm.engine.task.Task;
import org.tokenway.benchmark.engine.Operations;

/** The wide scenarios' calls in Operaton's API. */
record OperatonOperations(ProcessEngine engine) implements Operations {
  @Override
  public String start(String processKey, String businessKey, Map<String, Object> variables) {
    return runtime().startProcessInstanceByKey(processKey, businessKey, variables).getId();
  }

  @Override
  public void message(String name, String businessKey) {
    runtime().createMessageCorrelation(name).processInstanceBusinessKey(businessKey).correlate();
  }

  @Override
  public void signal(String name) {
    runtime().signalEventReceived(name);
  }

  @Override
  public Map<String, ?> variables(String instanceId) {
    return runtime().getVariables(instanceId);
  }

  @Override
  public List<String> instancesByBusinessKey(String businessKey) {
    return instanceIds(
        runtime().createProcessInstanceQuery().processInstanceBusinessKey(businessKey).list());
  }

  @Override
  public List<String> instancesByVariable(String name, Object value) {
    return instanceIds(
        runtime().createProcessInstanceQuery().variableValueEquals(name, value).list());
  }

  @Override
  public List<String> tasksByVariable(String name, Object value) {
    return taskIds(tasks().createTaskQuery().processVariableValueEquals(name, value).list());
  }

  @Override
  public List<String> tasksOfProcess(String processKey) {
    return taskIds(tasks().createTaskQuery().processDefinitionKey(processKey).list());
  }

  @Override
  public String latestDefinition(String processKey) {
    return engine
        .getRepositoryService()
        .createProcessDefinitionQuery()
        .processDefinitionKey(processKey)
        .latestVersion()
        .list()
        .get(0)
        .getId();
  }

  @Override
  public long countRunningOn(String definitionId) {
    return runtime().createProcessInstanceQuery().processDefinitionId(definitionId).count();
  }

  @Override
  @SuppressWarnings("removal") // The direct call spares Operaton the jobs of a batch.
  public void migrate(
      String sourceDefinitionId, String targetDefinitionId, List<String> instanceIds) {
    var plan =
        runtime()
            .createMigrationPlan(sourceDefinitionId, targetDefinitionId)
            .mapEqualActivities()
            .build();
    runtime().newMigration(plan).processInstanceIds(instanceIds).execute();
  }

  @Override
  public String elementOf(String taskId) {
    return task(taskId).getTaskDefinitionKey();
  }

  @Override
  public @Nullable String assigneeOf(String taskId) {
    return task(taskId).getAssignee();
  }

  @Override
  public void reassign(String taskId, String userId) {
    tasks().setAssignee(taskId, userId);
  }

  @Override
  public void delegate(String taskId, String userId) {
    tasks().delegateTask(taskId, userId);
  }

  @Override
  public void resolve(String taskId) {
    tasks().resolveTask(taskId);
  }

  @Override
  public void goBack(String instanceId, String taskId, String elementId, String earlierElementId) {
    runtime()
        .createProcessInstanceModification(instanceId)
        .startBeforeActivity(earlierElementId)
        .cancelAllForActivity(elementId)
        .execute();
  }

  private Task task(String id) {
    return tasks().createTaskQuery().taskId(id).list().get(0);
  }

  private RuntimeService runtime() {
    return engine.getRuntimeService();
  }

  private TaskService tasks() {
    return engine.getTaskService();
  }

  private static List<String> instanceIds(List<ProcessInstance> instances) {
    return instances.stream().map(ProcessInstance::getId).toList();
  }

  private static List<String> taskIds(List<Task> tasks) {
    return tasks.stream().map(Task::getId).toList();
  }
}
