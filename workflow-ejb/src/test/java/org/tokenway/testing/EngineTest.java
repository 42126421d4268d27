package org.tokenway.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.tokenway.api.Deployment;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.engine.ProcessEngineConfiguration;

/**
 * A test with an engine of its own on an empty database, a clock that it moves, and no job
 * executor. The build runs each such test on H2 and on PostgreSQL. The engine is built when it is
 * first used.
 */
@Tag("database")
public abstract class EngineTest {
  private static final int MAX_JOBS_IN_A_ROW = 10_000;

  protected final MovableClock clock = new MovableClock();

  /** What expressions can call. To be filled before the engine is first used. */
  protected final Map<String, Object> beans = new HashMap<>();

  /** To be changed before the engine is first used. */
  protected final ProcessEngineConfiguration configuration =
      ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
          .setClock(clock)
          .setJobExecutorActivate(false);

  private TestDatabase database;
  private ProcessEngine engine;

  @BeforeEach
  final void openDatabase() {
    database = new TestDatabase();
  }

  @AfterEach
  final void closeEngineAndDatabase() {
    try (TestDatabase closing = database) {
      closeEngine();
    }
  }

  protected final TestDatabase database() {
    return database;
  }

  protected final synchronized ProcessEngine engine() {
    if (engine == null) {
      engine =
          configuration.setDataSource(database().dataSource()).setBeans(beans).buildProcessEngine();
    }
    return engine;
  }

  /** Closes the engine. Its next use builds a new one on the same database, as a restart would. */
  protected final void closeEngine() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }

  protected final RepositoryService repository() {
    return engine().getRepositoryService();
  }

  protected final RuntimeService runtime() {
    return engine().getRuntimeService();
  }

  protected final TaskService tasks() {
    return engine().getTaskService();
  }

  protected final OperatorService operator() {
    return engine().getOperatorService();
  }

  protected final HistoryService history() {
    return engine().getHistoryService();
  }

  protected final ManagementService management() {
    return engine().getManagementService();
  }

  protected final IdentityService identity() {
    return engine().getIdentityService();
  }

  /** Deploys a document with the given processes and declarations. */
  protected final Deployment deployDocument(String... content) {
    return repository().createDeployment().addString("test.bpmn", Bpmn.document(content)).deploy();
  }

  /** Deploys the process {@code main}, with the given elements. */
  protected final Deployment deploy(String... elements) {
    return deployDocument(Bpmn.process("main", elements));
  }

  /** Starts the process {@code main}, and returns the instance's id. */
  protected final String start(Map<String, ?> variables) {
    return runtime().startProcessInstanceByKey("main", variables).getId();
  }

  protected final String start() {
    return start(Map.of());
  }

  /** Returns the oldest open task of an element. */
  protected final Task task(String elementId) {
    List<Task> open = tasks().createTaskQuery().taskDefinitionKey(elementId).listPage(0, 1);
    assertThat(open).as("open tasks of '%s'", elementId).isNotEmpty();
    return open.get(0);
  }

  protected final void complete(String elementId, Map<String, ?> variables) {
    tasks().complete(task(elementId).getId(), variables);
  }

  protected final void complete(String... elementIds) {
    Arrays.stream(elementIds).forEach(elementId -> complete(elementId, Map.of()));
  }

  /** Returns the elements of all open tasks, sorted. */
  protected final List<String> openTasks() {
    return tasks().createTaskQuery().list().stream()
        .map(Task::getTaskDefinitionKey)
        .sorted()
        .toList();
  }

  protected final boolean hasEnded(String instanceId) {
    return history()
        .createHistoricProcessInstanceQuery()
        .processInstanceId(instanceId)
        .singleResult()
        .isEnded();
  }

  /** Returns a variable of an instance, running or ended. */
  protected final Object variable(String instanceId, String name) {
    HistoricVariableInstance found =
        history()
            .createHistoricVariableInstanceQuery()
            .processInstanceId(instanceId)
            .variableName(name)
            .singleResult();
    return found == null ? null : found.getValue();
  }

  /**
   * Returns the elements that an instance has started, in order; a cancelled one with a "!" after
   * it.
   */
  protected final List<String> trace(String instanceId) {
    return history()
        .createHistoricActivityInstanceQuery()
        .processInstanceId(instanceId)
        .list()
        .stream()
        .map(run -> run.getActivityId() + (run.getDeleteReason() == null ? "" : "!"))
        .toList();
  }

  /** Runs jobs until none is due, and returns their failures. */
  protected final List<RuntimeException> runJobs() {
    var failures = new ArrayList<RuntimeException>();
    for (int run = 0; run < MAX_JOBS_IN_A_ROW; run++) {
      var due = management().createJobQuery().executable().orderByJobDuedate().listPage(0, 1);
      if (due.isEmpty()) {
        return failures;
      }
      try {
        management().executeJob(due.get(0).getId());
      } catch (RuntimeException failure) {
        failures.add(failure);
      }
    }
    throw new AssertionError("Jobs keep falling due");
  }

  /** Moves the clock by an ISO 8601 duration, and runs the jobs that fall due. None may fail. */
  protected final void advance(String duration) {
    clock.advance(Duration.parse(duration));
    assertThat(runJobs()).isEmpty();
  }

  /** Does something as a user. */
  protected final void as(String userId, Runnable action) {
    identity().setAuthenticatedUserId(userId);
    try {
      action.run();
    } finally {
      identity().setAuthenticatedUserId(null);
    }
  }

  /** Checks that no instance, task, job, subscription or ledger entry is left open. */
  protected final void assertNothingIsLeft() {
    assertThat(runtime().createExecutionQuery().list()).as("executions").isEmpty();
    assertThat(management().getTableCount())
        .containsEntry("tw_element", 0L)
        .containsEntry("tw_ledger", 0L);
  }
}
