package org.tokenway.benchmark.tokenway;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.ManagementService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Check;

/** The wide scenarios' calls in Tokenway's API. */
record TokenwayOperations(ProcessEngine engine) implements Operations {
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
  public void migrate(
      String sourceDefinitionId, String targetDefinitionId, List<String> instanceIds) {
    ManagementService management = engine.getManagementService();
    Batch batch =
        management
            .createMigrationPlan(sourceDefinitionId, targetDefinitionId)
            .processInstanceIds(instanceIds)
            .start("Benchmark");
    long start = System.nanoTime();
    while (batch.getState() == Batch.State.RUNNING) {
      Check.same("The batch ends", true, System.nanoTime() - start < TimeUnit.SECONDS.toNanos(90));
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
      batch = management.createBatchQuery().batchId(batch.getId()).list().get(0);
    }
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
    engine.getApprovalService().reassign(taskId, userId, null);
  }

  @Override
  public void delegate(String taskId, String userId) {
    engine.getApprovalService().delegate(taskId, userId, null);
  }

  @Override
  public void resolve(String taskId) {
    engine.getApprovalService().resolve(taskId, null, null);
  }

  @Override
  public void goBack(String instanceId, String taskId, String elementId, String earlierElementId) {
    engine.getApprovalService().returnTo(taskId, earlierElementId, null);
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
