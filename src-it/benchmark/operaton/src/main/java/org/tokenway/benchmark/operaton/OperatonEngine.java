package org.tokenway.benchmark.operaton;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.operaton.bpm.engine.ProcessEngine;
import org.operaton.bpm.engine.RuntimeService;
import org.operaton.bpm.engine.TaskService;
import org.operaton.bpm.engine.task.Task;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.History;
import org.tokenway.benchmark.engine.Operations;

/** The workloads' calls in Operaton's API. */
final class OperatonEngine implements Engine {
  private final ProcessEngine engine;
  private final RuntimeService runtime;
  private final TaskService tasks;

  OperatonEngine(ProcessEngine engine) {
    this.engine = engine;
    runtime = engine.getRuntimeService();
    tasks = engine.getTaskService();
  }

  @Override
  public void deploy(String fileName, String model) {
    engine
        .getRepositoryService()
        .createDeployment()
        .addString(fileName, model.replace(NAMESPACE, "http://operaton.org/schema/1.0/bpmn"))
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
    return new OperatonHistory(engine.getHistoryService());
  }

  @Override
  public Operations operations() {
    return new OperatonOperations(engine);
  }

  @Override
  public void close() {
    engine.close();
  }
}
