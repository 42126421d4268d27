package org.tokenway.benchmark.flowable;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.flowable.engine.ProcessEngine;
import org.flowable.engine.RuntimeService;
import org.flowable.engine.TaskService;
import org.flowable.task.api.Task;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.History;
import org.tokenway.benchmark.engine.Operations;

/** The workloads' calls in Flowable's API. */
final class FlowableEngine implements Engine {
  private final ProcessEngine engine;
  private final RuntimeService runtime;
  private final TaskService tasks;

  FlowableEngine(ProcessEngine engine) {
    this.engine = engine;
    runtime = engine.getRuntimeService();
    tasks = engine.getTaskService();
  }

  @Override
  public void deploy(String fileName, String model) {
    engine
        .getRepositoryService()
        .createDeployment()
        .addString(fileName, model.replace(NAMESPACE, "http://flowable.org/bpmn"))
        .deploy();
  }

  @Override
  public String start(String processKey, Map<String, Object> variables) {
    return runtime.startProcessInstanceByKey(processKey, variables).getId();
  }

  @Override
  public List<String> openTasks(String instanceId) {
    return tasks.createTaskQuery().processInstanceId(instanceId).list().stream()
        .map(Task::getId)
        .toList();
  }

  @Override
  public void complete(String taskId) {
    tasks.complete(taskId);
  }

  @Override
  public List<Instant> inboxPage(String group, int size) {
    return tasks
        .createTaskQuery()
        .taskCandidateGroup(group)
        .orderByTaskCreateTime()
        .desc()
        .listPage(0, size)
        .stream()
        .map(task -> task.getCreateTime().toInstant())
        .toList();
  }

  @Override
  public long inboxCount(String group) {
    return tasks.createTaskQuery().taskCandidateGroup(group).count();
  }

  @Override
  public long countRunning(String processKey) {
    return runtime.createProcessInstanceQuery().processDefinitionKey(processKey).count();
  }

  @Override
  public History history() {
    return new FlowableHistory(engine.getHistoryService());
  }

  @Override
  public Operations operations() {
    return new FlowableOperations(engine);
  }

  @Override
  public void close() {
    engine.close();
  }
}
