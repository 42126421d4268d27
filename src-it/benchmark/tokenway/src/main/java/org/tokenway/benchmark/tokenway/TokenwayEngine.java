package org.tokenway.benchmark.tokenway;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.benchmark.engine.Approvals;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.History;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Models;

/** The workloads' calls in Tokenway's API. */
final class TokenwayEngine implements Engine {
  private final ProcessEngine engine;
  private final RuntimeService runtime;
  private final TaskService tasks;

  TokenwayEngine(ProcessEngine engine) {
    this.engine = engine;
    runtime = engine.getRuntimeService();
    tasks = engine.getTaskService();
  }

  @Override
  public void deploy(String fileName, String model) {
    engine.getRepositoryService().createDeployment().addString(fileName, model).deploy();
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
  public Runnable enrol(String userId) {
    IdentityService identity = engine.getIdentityService();
    identity.saveUser(identity.newUser(userId));
    for (String group : List.of("reviewers", "legal", "finance", "risk", "board")) {
      identity.saveGroup(identity.newGroup(group));
      identity.createMembership(userId, group);
    }
    Models.deploy(this, "w1-offered");
    return () -> identity.setAuthenticatedUserId(userId);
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
        .map(Task::getCreateTime)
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
    return new TokenwayHistory(engine.getHistoryService());
  }

  @Override
  public Operations operations() {
    return new TokenwayOperations(engine);
  }

  @Override
  public Optional<Approvals> approvals() {
    return Optional.of(new TokenwayApprovals(engine.getApprovalService()));
  }

  @Override
  public void close() {
    engine.close();
  }
}
